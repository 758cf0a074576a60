import fc from 'fast-check';
import { sumOf } from '../cash/money';
import { LINE_KINDS, type PriceLine } from '../pricing/price-line';
import { chargesOf } from './invoice-charges';
import { creditTotals, invoiceTotals, type Totals } from './invoice-totals';

const SEEDED = { seed: 12, numRuns: 200 };
const inCents = (min: number) => fc.integer({ min, max: 99_999 }).map((cents) => (cents / 100).toFixed(2));

const line = fc
  .record({
    kind: fc.constantFrom(...LINE_KINDS),
    rule_id: fc.constantFrom('a', 'b', 'c'),
    amount: inCents(-999),
  })
  .map((drawn): PriceLine => ({ ...drawn, rule_name: 'Rule' }));
const jobs = fc.array(fc.record({ lines: fc.array(line, { maxLength: 6 }) }));

describe('charges', () => {
  it('add up to the lines, whatever the order of the jobs', () => {
    const inTwoOrders = jobs.chain((drawn) =>
      fc.tuple(fc.constant(drawn), fc.shuffledSubarray(drawn, { minLength: drawn.length })),
    );
    const amounts = (priced: { amount: string }[]) => sumOf(priced.map(({ amount }) => amount)).toFixed();
    fc.assert(
      fc.property(inTwoOrders, ([drawn, shuffled]) => {
        expect(amounts(chargesOf(drawn))).toBe(amounts(drawn.flatMap(({ lines }) => lines)));
        expect(chargesOf(shuffled)).toEqual(chargesOf(drawn));
      }),
      SEEDED,
    );
  });

  it('count a job once, though a modifier is on its own price and on the period', () => {
    const fuel: PriceLine = { kind: 'percentage', rule_id: 'f', rule_name: 'Fuel', amount: '1.10' };
    expect(chargesOf([{ lines: [fuel, fuel] }, { lines: [fuel], job_count: 3 }])).toMatchObject([
      { job_count: 3, amount: '3.3' },
    ]);
  });
});

describe('tax', () => {
  it.each([
    ['10.10', '25', 'GBP', '2.53'],
    ['20.29', '20', 'GBP', '4.06'],
    ['1005', '10', 'JPY', '101'],
    ['1.005', '5', 'KWD', '0.05'],
  ])('on %s at %s%% in %s is %s', (subtotal, tax_percent, currency, tax) => {
    expect(invoiceTotals(subtotal, { tax_percent, currency }).tax).toBe(tax);
  });

  it('is given back exactly by credit notes that add up to the subtotal, and by none below zero', () => {
    const percent = fc.integer({ min: 0, max: 1000 }).map((tenths) => String(tenths / 10));
    fc.assert(
      fc.property(fc.array(inCents(1), { minLength: 1 }), percent, (parts, tax_percent) => {
        const invoice = { tax_percent, currency: 'EUR' };
        const notes: Totals[] = [];
        for (const part of parts) notes.push(creditTotals(part, invoice, notes));
        expect(sumOf(notes.map(({ total }) => total)).toFixed()).toBe(
          invoiceTotals(sumOf(parts), invoice).total,
        );
        expect(notes.filter(({ tax }) => Number(tax) < 0)).toEqual([]);
      }),
      SEEDED,
    );
  });
});
