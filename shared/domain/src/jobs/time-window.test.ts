import { readTimeWindow } from './time-window';

describe('a time window', () => {
  it.each([
    ['09:00-12:00', '09:00', '12:00'],
    ['9 – 12', '09:00', '12:00'],
    ['0830 to 1730', '08:30', '17:30'],
    ['9.30-12h', '09:30', '12:00'],
    ['02-04', '02:00', '04:00'],
    ['6-9', '06:00', '09:00'],
    ['9-5', '09:00', '17:00'],
    ['11-1', '11:00', '13:00'],
    ['2-4pm', '14:00', '16:00'],
    ['9-1pm', '09:00', '13:00'],
    ['Between 12 AM and 12 PM', '00:00', '12:00'],
    ['18:00-24:00', '18:00', '23:59'],
    ['before 14:00', null, '14:00'],
    ['After 5pm', '17:00', null],
  ])('reads "%s"', (text, from, to) => {
    expect(readTimeWindow(text)).toEqual({ from, to });
  });

  it.each(['Morning', 'Mon-Fri', '25:00-26:00', '2-4', 'before 3', 'after 5', ''])(
    'finds no times in "%s"',
    (text) => {
      expect(readTimeWindow(text)).toBeNull();
    },
  );
});
