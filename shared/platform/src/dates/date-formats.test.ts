import { createDateFormats } from './date-formats';

it("shows an instant on the organisation's clock and calendar, not the device's", () => {
  const london = createDateFormats('Europe/London', 'DD/MM/YYYY', 'en-GB');
  expect(london.dateTime('2027-06-30T23:30:00.000Z')).toBe('01/07/2027 00:30');
  expect(london.dateTime('2027-01-30T23:30:00.000Z')).toBe('30/01/2027 23:30');
});

it('never moves a calendar date, however far west the organisation is', () => {
  const honolulu = createDateFormats('Pacific/Honolulu', 'MM/DD/YYYY', 'en-US');
  expect(honolulu.date('2027-03-01')).toBe('03/01/2027');
  expect(honolulu.longDate('2027-03-01')).toBe('Monday, March 1, 2027');
});
