import { datePresets } from './date-presets';

it('names ranges that end today, and whole months across a new year', () => {
  expect(datePresets('2028-01-03').map(({ from, to }) => `${from} ${to}`)).toEqual([
    '2028-01-03 2028-01-03',
    '2028-01-02 2028-01-02',
    '2027-12-28 2028-01-03',
    '2027-12-21 2028-01-03',
    '2027-12-05 2028-01-03',
    '2028-01-01 2028-01-03',
    '2027-12-01 2027-12-31',
  ]);
});
