import { dateOfOrder } from './order-date';

const LONDON = { timeZone: 'Europe/London', nonWorkingDays: { weekdays: [6, 7], dates: ['2027-07-12'] } };

describe('the day of an order', () => {
  it.each([
    ['the same day', '2027-07-01T09:00Z', 0, null, '2027-07-01'],
    ['the next working day', '2027-07-02T09:00Z', 1, null, '2027-07-05'],
    ['a minute before the cut-off', '2027-07-01T12:59Z', 0, '14:00', '2027-07-01'],
    ['at the cut-off, in summer time', '2027-07-01T13:00Z', 0, '14:00', '2027-07-02'],
    ['after local midnight', '2027-07-01T23:30Z', 0, null, '2027-07-02'],
    ['placed on a closed day', '2027-07-03T09:00Z', 0, null, '2027-07-05'],
    ['over a holiday', '2027-07-09T09:00Z', 1, null, '2027-07-13'],
    ['found days later', '2027-06-21T09:00Z', 1, null, '2027-07-01'],
  ])('%s', (_name, placedAt, lead_days, cut_off, expected) => {
    expect(dateOfOrder(new Date(placedAt), { lead_days, cut_off }, LONDON, '2027-07-01')).toBe(expected);
  });
});
