import { estimateTravel } from './estimate-travel';
import { findOverlap, meanSpeedFactor, secondsInTraffic, secondsOfDay } from './traffic';

const rush = { from: '08:00', to: '09:00', speed_percent: 50 };
const night = { from: '22:00', to: '05:00', speed_percent: 125 };

describe('speed factors', () => {
  it.each([
    ['before the rush', '07:00', 1200],
    ['within it', '08:10', 2400],
    ['running into it', '07:50', 1800],
    ['running out of it', '08:50', 1500],
    ['across midnight', '23:50', 960],
  ])('time a 20-minute drive %s', (_case, departure, seconds) => {
    expect(secondsInTraffic(1200, secondsOfDay(departure), [rush, night])).toBe(seconds);
  });

  it('change nothing when there are none, however long the drive', () => {
    expect(secondsInTraffic(200_000, 0, [])).toBe(200_000);
  });

  it('average over a shift', () => {
    expect(meanSpeedFactor([rush, night], secondsOfDay('07:00'), secondsOfDay('11:00'))).toBe(0.875);
  });

  it('may touch but not overlap', () => {
    expect(findOverlap([rush, night, { ...rush, from: '09:00', to: '22:00' }])).toBe(-1);
    expect(findOverlap([rush, night, { ...rush, from: '04:00', to: '06:00' }])).toBe(2);
    expect(findOverlap([rush, { ...rush, from: '07:00', to: '10:00' }])).toBe(1);
  });
});

describe('an estimate', () => {
  const from = { lat: 50, lng: 10 };
  const kph = (lat: number, maxSpeedKph?: number) => {
    const { meters, seconds } = estimateTravel(from, { lat, lng: 10 }, { mode: 'car', maxSpeedKph });
    return Math.round((meters / seconds) * 3.6);
  };

  it('is slow in town and faster between towns, up to the top speed', () => {
    expect([kph(50.01), kph(51), kph(51, 25)]).toEqual([30, 70, 25]);
  });
});
