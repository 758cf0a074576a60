import { DATE_FORMATS, formatDate } from './calendar-date';
import { instantInZone, readTypedDate } from './typed-date';

test.each(DATE_FORMATS)('reads back what %s writes, and ISO', (format) => {
  expect(readTypedDate(formatDate('2027-03-04', format), format)).toBe('2027-03-04');
  expect(readTypedDate(' 2027-03-04 ', format)).toBe('2027-03-04');
});

test.each([
  ['4.3.2027', '2027-03-04'],
  ['04032027', '2027-03-04'],
  ['29/02/2027', null],
  ['03/13/2027', null],
  ['4/3/27', null],
  ['432027', null],
  ['', null],
])('reads "%s", day first, as %s', (text, date) => {
  expect(readTypedDate(text, 'DD/MM/YYYY')).toBe(date);
});

test.each([
  ['2027-03-28', '00:30', 'Europe/London', '2027-03-28T00:30'],
  ['2027-03-28', '09:00', 'Europe/London', '2027-03-28T08:00'],
  ['2027-03-14', '03:30', 'America/New_York', '2027-03-14T07:30'],
  ['2027-03-04', '00:10', 'Asia/Kolkata', '2027-03-03T18:40'],
])('%s %s in %s is %s UTC', (date, time, zone, instant) => {
  expect(instantInZone(date, time, zone).toISOString()).toBe(`${instant}:00.000Z`);
});
