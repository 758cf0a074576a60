import { addDays, DATE_FORMATS, dateInZone, formatDate, isTimeZone } from './calendar-date';

describe('a calendar date', () => {
  it("is the day in the organisation's zone", () => {
    const instant = new Date('2027-06-30T23:30Z');
    expect(['UTC', 'Europe/London'].map((zone) => dateInZone(instant, zone))).toEqual([
      '2027-06-30',
      '2027-07-01',
    ]);
  });

  it('steps over leap days and clock changes', () => {
    expect([addDays('2028-02-28', 1), addDays('2027-03-29', -2)]).toEqual(['2028-02-29', '2027-03-27']);
  });

  it('is written in every format', () => {
    expect(DATE_FORMATS.map((format) => formatDate('2027-03-04', format)).join(' ')).toBe(
      '2027-03-04 04/03/2027 03/04/2027 04.03.2027 03.04.2027 20270304 04032027',
    );
  });

  it('takes a zone by name only', () => {
    expect(['Asia/Singapore', '+08:00', 'Mars'].map(isTimeZone)).toEqual([true, false, false]);
  });
});
