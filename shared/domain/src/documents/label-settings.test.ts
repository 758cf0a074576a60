import { parcelCode, readParcelCode } from '../labels/parcel-code';
import { checkLabelSettings, DEFAULT_LABEL_SETTINGS, LABEL_SIZES, onLabelSize } from './label-settings';

const check = (change: object) => checkLabelSettings({ ...DEFAULT_LABEL_SETTINGS, ...change });

describe('label settings', () => {
  const sizesFor = (show_items: boolean, show_instructions: boolean) =>
    LABEL_SIZES.filter((size) => check({ size, show_items, show_instructions }).length === 0);

  it('fits items or instructions on all but the smallest label, and both only on the largest', () => {
    const roomy = LABEL_SIZES.filter((size) => size !== '7.6x5');
    expect(sizesFor(false, false)).toEqual(LABEL_SIZES);
    expect(sizesFor(true, false)).toEqual(roomy);
    expect(sizesFor(false, true)).toEqual(roomy);
    expect(sizesFor(true, true)).toEqual(['10x15']);
  });

  it('drops items before instructions on other stock', () => {
    const both = { ...DEFAULT_LABEL_SETTINGS, show_items: true, show_instructions: true };
    expect(onLabelSize(both, 'a4-6')).toMatchObject({ show_items: false, show_instructions: true });
    expect(onLabelSize(both, '7.6x5')).toMatchObject({ show_items: false, show_instructions: false });
    expect(onLabelSize({ ...both, show_instructions: false }, '10x10').show_items).toBe(true);
  });

  it.each([
    ['', true],
    ['OrderNumber', true],
    ['Счёт2', true],
    ['เลขที่', true],
    ['OrderNumbers', false],
    ['Order No', false],
    ['P.O.', false],
  ])('judges the caption %j', (order_label, isGood) => {
    expect(check({ order_label }).map(({ field }) => field)).toEqual(isGood ? [] : ['order_label']);
  });
});

describe("a parcel's code", () => {
  it('is the D.O. number alone unless the job has several parcels', () => {
    expect(parcelCode({ do_number: '#00/7 A', number_of_shipping_labels: 0 }, 1)).toBe('#00/7 A');
    expect(parcelCode({ do_number: '#00/7 A', number_of_shipping_labels: 3 }, 2)).toBe('#00/7 A~2');
  });

  it('reads first as a whole D.O. number, and then as a parcel', () => {
    expect(readParcelCode('A~1~12\n')).toEqual([
      { doNumber: 'A~1~12', parcel: null },
      { doNumber: 'A~1', parcel: 12 },
    ]);
    expect(readParcelCode('A~0')).toEqual([{ doNumber: 'A~0', parcel: null }]);
  });
});
