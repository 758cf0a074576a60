import Big from 'big.js';
import fc from 'fast-check';
import { sumOf } from '../cash/money';
import { checkCard, checkLookupTable, checkModifier, findDuplicate } from './check-rules';
import type { JobFacts, PricingTerms } from './job-facts';
import { priceJob } from './price-job';
import { pricePeriod } from './price-period';
import { isInRange, unitsWithin } from './ranges';
import {
  BLANK_CARD,
  type LookupTable,
  type Measure,
  type Scale,
  type WholeCard,
  type WholeModifier,
} from './rate-card';

const TERMS: PricingTerms = { digits: 2, weightUnit: 'kg' };
const KILOGRAMS: Measure = { variable: 'weight', unit: 'kg', divisor: null, step: null };
const JOBS: Measure = { ...KILOGRAMS, variable: 'job_count', unit: 'jobs' };

const card = (fields: Partial<WholeCard>): WholeCard => ({
  ...BLANK_CARD,
  id: 'card',
  name: 'Card',
  modifiers: [],
  ...fields,
});

const modifier = (name: string, fields: Partial<WholeModifier>): WholeModifier => ({
  ...{ id: name, name, granularity: 'per_job', calculation: 'amount', value: null, tags: [] },
  ...{ measure: null, range: null, lookup_table: null, lookup_table_id: fields.lookup_table?.id ?? null },
  ...fields,
});

function table(
  based_on: LookupTable['based_on'],
  values: Record<string, number>,
  other?: number,
): LookupTable {
  const entries = Object.entries(values).map(([key, value]) => ({ key, value }));
  return { id: 'table', name: 'Table', based_on, values: entries, other_value: other ?? null };
}

/** Each band is its max and its price. */
function scale(method: Scale['method'], bands: [number | null, number][], measure = KILOGRAMS): Scale {
  const ranges = bands.map(([max, price], index) => ({ min: bands[index - 1]?.[0] ?? 0, max, price }));
  return { ...measure, method, ranges };
}

/** The lines' amounts and their total, or why there are none. */
function sum(price: ReturnType<typeof priceJob | typeof pricePeriod>): string {
  if (price.status !== 'priced') return price.status === 'unpriced' ? price.reason.code : price.status;
  return `${price.lines.map(({ amount }) => amount).join(' + ')} = ${price.amount}`;
}

const jobSum = (rates: WholeCard, facts: JobFacts = {}, terms = TERMS) => sum(priceJob(rates, facts, terms));

function periodOf(rates: WholeCard, jobs: JobFacts[], terms = TERMS) {
  const prices = jobs.map((facts) => priceJob(rates, facts, terms));
  const shares = prices.flatMap((price) => (price.status === 'priced' ? price.share : []));
  return pricePeriod(rates, shares, terms);
}

const many = (count: number, facts: JobFacts = {}) => Array.from({ length: count }, () => facts);
const fuel = modifier('Fuel', { calculation: 'percentage', value: 7.5 });

describe("a job's price", () => {
  it.each([
    ['0', '6.00 = 6.00'],
    ['5', '6.00 = 6.00'],
    ['5.001', '9.50 = 9.50'],
    ['21', 'out_of_range'],
    [null, 'missing_quantity'],
  ])('in flat bands to 5 kg and to 20 kg, at %s kg, is %s', (weight, expected) => {
    expect(
      jobSum(
        card({
          scale: scale('flat', [
            [5, 6],
            [20, 9.5],
          ]),
        }),
        { weight },
      ),
    ).toBe(expected);
  });

  it.each([
    ['graduated', '5.00 + 4.00 + 1.20 = 10.20'],
    ['volume', '7.20 = 7.20'],
  ] as const)('for 23.2 kg in steps of 1, %s, is %s', (method, expected) => {
    const perKilogram = scale(
      method,
      [
        [10, 0.5],
        [20, 0.4],
        [null, 0.3],
      ],
      { ...KILOGRAMS, step: 1 },
    );
    expect(jobSum(card({ scale: perKilogram }), { weight: '23.2' })).toBe(expected);
  });

  it('multiplies, then adds, then takes percentages, in whatever order the card lists them', () => {
    const zone = modifier('Zone', {
      calculation: 'multiplier',
      lookup_table: table('zones', { A: 1, B: 1.25 }),
    });
    const care = modifier('Care', { value: 2, tags: ['fragile', 'express'] });
    const rates = card({ base_price: 6.5, modifiers: [fuel, care, zone] });

    expect(jobSum(rates, { zone: ' b', tags: ['Express', 'fragile'] })).toBe(
      '6.50 + 1.63 + 2.00 + 0.76 = 10.89',
    );
    expect(jobSum(rates, { zone: 'B', tags: ['fragile'] })).toBe('6.50 + 1.63 + 0.61 = 8.74');
    expect(jobSum(rates, { zone: 'C' })).toBe('unlisted_key');
    expect(jobSum(rates, { zone: null })).toBe('missing_key');
  });

  it('bills a failed job its share and no COD fee, and raises a COD fee to its minimum', () => {
    const rates = card({ base_price: 4.35, failed_percent: 50, cod: { percent: 1.5, minimum: 1 } });
    expect(['40', '67', '203', null].map((payment_amount) => jobSum(rates, { payment_amount }))).toEqual([
      '4.35 + 1.00 = 5.35',
      '4.35 + 1.01 = 5.36',
      '4.35 + 3.05 = 7.40',
      '4.35 = 4.35',
    ]);
    expect(jobSum(rates, { is_failed: true, payment_amount: '40' })).toBe('2.18 = 2.18');
    expect(jobSum(card({ base_price: 4.35 }), { is_failed: true })).toBe('not_billable');
  });

  it('takes percentages of one sum, then the minimum, then the COD fee', () => {
    const modifiers = [10, 20].map((value) => modifier(`${value}%`, { calculation: 'percentage', value }));
    const rates = card({ base_price: 10, modifiers, minimum_charge: 15, cod: { percent: 1, minimum: 0 } });
    expect(jobSum(rates, { payment_amount: 100 })).toBe('10.00 + 1.00 + 2.00 + 2.00 + 1.00 = 16.00');
  });

  it('is never discounted below nothing', () => {
    const rates = card({ base_price: 3, modifiers: [modifier('Voucher', { value: -5 })] });
    expect(jobSum(rates)).toBe('3.00 + -5.00 + 2.00 = 0.00');
  });

  it.each([
    [0, '101 + 8 = 109'],
    [3, '100.500 + 7.538 = 108.038'],
  ])('rounds half up to %i places', (digits, expected) => {
    expect(jobSum(card({ base_price: 100.5, modifiers: [fuel] }), {}, { ...TERMS, digits })).toBe(expected);
  });

  const size = { parcel_length: 50, parcel_width: 40, parcel_height: 30 };
  it.each<[Partial<Measure>, JobFacts, string]>([
    [{ unit: 'lb' }, { weight: 10 }, '22.05'],
    [{ variable: 'volume', unit: 'm3' }, { cubic_meter: '0.25' }, '0.25'],
    [{ variable: 'dimensional_weight', divisor: 5000 }, { ...size, weight: 4 }, '12.00'],
    [{ variable: 'dimensional_weight', divisor: 5000 }, { ...size, weight: 13 }, '13.00'],
    [{ variable: 'quantity', unit: 'pallets' }, { pallets: 3, boxes: 9 }, '3.00'],
    [{ variable: 'distance', unit: 'mi' }, { distance_km: 16.09344 }, '10.00'],
    [{ variable: 'waiting_time', unit: 'minutes', step: 15 }, { waiting_minutes: 16 }, '30.00'],
  ])('measures %j of %j as %s', (measure, facts, quantity) => {
    const rates = card({ scale: scale('volume', [[null, 1]], { ...KILOGRAMS, ...measure }) });
    expect(jobSum(rates, facts)).toBe(`${quantity} = ${quantity}`);
    expect(jobSum(rates)).toBe('missing_quantity');
  });

  it('charges the units within a range, or a fixed amount when the quantity is in it', () => {
    const waiting = modifier('Waiting', {
      granularity: 'per_unit',
      value: 0.5,
      measure: { variable: 'waiting_time', unit: 'minutes', divisor: null, step: 5 },
      range: { min: 10, max: null },
    });
    const heavy = modifier('Heavy', { value: 4, measure: KILOGRAMS, range: { min: 20, max: null } });
    const rates = card({ base_price: 5, modifiers: [waiting, heavy] });
    expect(jobSum(rates, { weight: 21, waiting_minutes: 17 })).toBe('5.00 + 5.00 + 4.00 = 14.00');
    expect(jobSum(rates, { weight: 20, waiting_minutes: 10 })).toBe('5.00 = 5.00');
    expect(jobSum(rates, { weight: 20 })).toBe('5.00 = 5.00');
    expect(jobSum(rates)).toBe('missing_quantity');
  });

  it('rounds a quantity up first, and so charges no more units than a range holds', () => {
    const measure = { ...KILOGRAMS, step: 3 };
    const middle = modifier('Middle', {
      granularity: 'per_unit',
      value: 1,
      measure,
      range: { min: 2, max: 10 },
    });
    const rates = card({ base_price: 5, modifiers: [middle] });
    expect(jobSum(rates, { weight: 20 })).toBe('5.00 + 8.00 = 13.00');
    expect(jobSum(rates, { weight: 5.5 })).toBe('5.00 + 4.00 = 9.00');
  });

  it("takes the first geofence that its table lists, or the table's value for elsewhere", () => {
    const lookup_table = table('geofences', { centre: 3, city: 1 }, 9);
    const rates = card({ base_price: 0, modifiers: [modifier('Area', { lookup_table })] });
    const within = (...ids: string[]) => jobSum(rates, { geofences: ids.map((id) => ({ id, name: id })) });
    expect([within('yard', 'centre', 'city'), within('yard')]).toEqual([
      '0.00 + 3.00 = 3.00',
      '0.00 + 9.00 = 9.00',
    ]);
    expect(jobSum(rates, { geofences: null })).toBe('missing_key');
  });

  it('is refused by a card for another item type', () => {
    const rates = card({ base_price: 30, item_type: 'Pallet' });
    expect(jobSum(rates, { item_type: 'pallet' })).toBe('30.00 = 30.00');
    expect(jobSum(rates, { item_type: 'Envelope' })).toBe('other_item_type');
  });
});

describe("a period's price", () => {
  const monthly = (method: Scale['method'], fields = {}) =>
    card({
      calculation: 'per_period',
      scale: scale(
        method,
        [
          [500, 3.2],
          [null, 2.9],
        ],
        JOBS,
      ),
      ...fields,
    });

  it.each([
    ['graduated', '1600.00 + 348.00 = 1948.00'],
    ['volume', '1798.00 = 1798.00'],
  ] as const)('for 620 jobs, %s, is %s', (method, expected) => {
    expect(sum(periodOf(monthly(method), many(620)))).toBe(expected);
    expect(jobSum(monthly(method))).toBe(' = 0.00');
  });

  it('counts a failed job as its share, takes a surcharge on the sum, and raises it to the minimum', () => {
    const rates = monthly('volume', { failed_percent: 50, modifiers: [fuel], minimum_charge: 50 });
    expect(sum(periodOf(rates, [...many(12), { is_failed: true }]))).toBe('40.00 + 3.00 + 7.00 = 50.00');
  });

  it("charges a period's modifiers once, from their number of jobs on", () => {
    const once = { granularity: 'per_period' } as const;
    const rebate = modifier('Rebate', {
      ...once,
      calculation: 'percentage',
      value: -10,
      range: { min: 2, max: null },
    });
    const rates = card({ base_price: 10, modifiers: [fuel, modifier('Fee', { ...once, value: 5 }), rebate] });
    expect(sum(periodOf(rates, many(2)))).toBe('5.00 = 5.00');
    expect(sum(periodOf(rates, many(3)))).toBe('5.00 + -3.50 = 1.50');
    expect(sum(periodOf(rates, []))).toBe(' = 0.00');
  });
});

describe('the checks', () => {
  const found = (problems: { field: string; code: string }[]) =>
    problems.map(({ field, code }) => `${field} ${code}`);

  it.each<[[number, number | null, number][], string[]]>([
    [
      [
        [0, 5, 1],
        [5, null, 0],
      ],
      [],
    ],
    [[], ['scale.ranges blank_range']],
    [[[Number.NaN, 5, Number.NaN]], ['scale.ranges.0.min blank_range', 'scale.ranges.0.price blank_range']],
    [[[1, 5, 1]], ['scale.ranges.0.min late_start']],
    [
      [
        [0, 5, 1],
        [6, 9, 1],
      ],
      ['scale.ranges.1.min gap'],
    ],
    [
      [
        [0, 5, 1],
        [4, 9, 1],
      ],
      ['scale.ranges.1.min overlap'],
    ],
    [
      [
        [0, null, 1],
        [5, 9, 1],
      ],
      ['scale.ranges.0.max open_too_soon'],
    ],
    [[[0, 0, -1]], ['scale.ranges.0.max empty_range', 'scale.ranges.0.price out_of_range']],
    [[[0, 5, 0.00001]], ['scale.ranges.0.price too_precise']],
  ])('find in the ranges %j: %j', (rows, expected) => {
    const ranges = rows.map(([min, max, price]) => ({ min, max, price }));
    expect(found(checkCard(card({ scale: { ...KILOGRAMS, method: 'flat', ranges } })))).toEqual(expected);
  });

  it('refuse settings that could give no price', () => {
    expect(found(checkCard(card({ calculation: 'per_period' })))).toEqual([
      'base_price no_price',
      'calculation nothing_to_sum',
    ]);
    expect(found(checkCard(card({ scale: scale('flat', [[null, 1]], { ...JOBS, unit: 'kg' }) })))).toEqual([
      'scale.variable count_needs_period',
      'scale.unit wrong_unit',
    ]);
    expect(
      found(checkModifier(modifier('M', { granularity: 'per_unit', calculation: 'percentage' }))),
    ).toEqual(['value value_or_table', 'measure needs_measure', 'calculation unit_needs_amount']);
    expect(found(checkLookupTable(table('zones', { A: 1, a: 2 })))).toEqual(['values.1.key repeated_key']);
    expect(found(checkLookupTable(table('vehicle_modes', { sledge: 1 })))).toEqual([
      'values.0.key not_a_mode',
    ]);
  });

  it('know a modifier that differs only in its name and the order of its tags', () => {
    const care = modifier('Care', { value: 2, tags: ['fragile', 'express'] });
    expect(findDuplicate(modifier('Twin', { value: 2, tags: ['Express', 'fragile'] }), [fuel, care])).toBe(
      care,
    );
    expect(
      findDuplicate(care, [care, modifier('Dearer', { ...care, id: 'other', value: 3 })]),
    ).toBeUndefined();
  });
});

describe('for any card', () => {
  const RUNS = { seed: 12, numRuns: 200 };
  const decimal = (min: number, max: number) =>
    fc.integer({ min: min * 1000, max: max * 1000 }).map((n) => n / 1000);
  const scales = fc
    .record({
      ends: fc.uniqueArray(fc.integer({ min: 1, max: 400 }), { maxLength: 6 }),
      prices: fc.array(decimal(0, 20), { minLength: 7, maxLength: 7 }),
      method: fc.constantFrom('flat', 'graduated', 'volume'),
      step: fc.constantFrom(null, 0.25, 1),
    })
    .map(({ ends, prices, method, step }) => {
      const maxima = [...ends.sort((a, b) => a - b).map((end) => end / 10), null];
      return scale(
        method,
        maxima.map((max, index) => [max, prices[index] ?? 0]),
        { ...KILOGRAMS, step },
      );
    });
  const modifiers = fc
    .oneof(
      fc.record({ calculation: fc.constant('multiplier'), value: decimal(0, 3) }),
      fc.record({
        calculation: fc.constantFrom('amount', 'percentage'),
        granularity: fc.constantFrom('per_job', 'per_period'),
        value: decimal(-20, 20),
      }),
      fc.record({
        granularity: fc.constant('per_unit'),
        value: decimal(0, 2),
        measure: fc.constant(KILOGRAMS),
      }),
    )
    .map((fields) => modifier('Any', fields));
  const cards = fc
    .record({
      calculation: fc.constantFrom('per_job', 'per_period'),
      base_price: fc.option(decimal(0, 20)),
      scale: scales,
      minimum_charge: fc.option(decimal(0, 50)),
      failed_percent: decimal(1, 100),
      cod: fc.option(fc.record({ percent: decimal(0, 5), minimum: decimal(0, 2) })),
      modifiers: fc.array(modifiers, { maxLength: 5 }),
    })
    .map(card);
  const jobs = fc.array(
    fc.record({
      weight: decimal(0, 60),
      payment_amount: fc.option(decimal(0, 300)),
      is_failed: fc.boolean(),
    }),
    { maxLength: 8 },
  );

  it('lines are whole minor units that sum to their total, and no bill is below nothing', () => {
    const property = fc.property(cards, jobs, fc.constantFrom(0, 2, 3), (rates, facts, digits) => {
      const terms = { ...TERMS, digits };
      const prices = [...facts.map((job) => priceJob(rates, job, terms)), periodOf(rates, facts, terms)];
      const totals = prices.map((price) => {
        if (price.status !== 'priced') throw new Error(`An open scale gave ${sum(price)}.`);
        const amounts = price.lines.map(({ amount }) => new Big(amount));
        expect(amounts.every((amount) => amount.eq(amount.round(digits)))).toBe(true);
        expect(sumOf(amounts).toNumber()).toBe(Number(price.amount));
        return price.amount;
      });
      expect(sumOf(totals).gte(0)).toBe(true);
    });
    fc.assert(property, RUNS);
  });

  it('the order of jobs does not matter', () => {
    const orders = jobs.chain((all) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
    );
    const property = fc.property(cards, orders, (rates, [facts, shuffled]) => {
      expect(periodOf(rates, shuffled)).toEqual(periodOf(rates, facts));
    });
    fc.assert(property, RUNS);
  });

  it('each quantity falls in exactly one range, and each of its units too', () => {
    const property = fc.property(scales, decimal(0, 50), (any, drawn) => {
      expect(checkCard(card({ scale: any }))).toEqual([]);
      for (const figure of [drawn, ...any.ranges.map(({ min }) => min)]) {
        const quantity = new Big(figure);
        expect(any.ranges.filter((range) => isInRange(range, quantity))).toHaveLength(1);
        expect(sumOf(any.ranges.map((range) => unitsWithin(range, quantity))).toNumber()).toBe(figure);
      }
    });
    fc.assert(property, RUNS);
  });
});
