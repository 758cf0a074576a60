import { bearingDegrees } from './distance';
import { gpsStatus } from './gps-status';
import { isHiddenFromCustomers, standstillAfter } from './standstill';
import { toTrack } from './track';

const at = (time: string) => new Date(`2027-03-04T${time}Z`);
const fix = (time: string, lat: number, lng = 10) => ({ lat, lng, trackedAt: at(time) });
const latitudes = (fixes: ReturnType<typeof fix>[]) => toTrack(fixes).points.map(({ lat }) => lat);

describe('a track', () => {
  it('follows the time of each fix and ignores 0,0', () => {
    const track = toTrack([fix('09:00', 50), fix('09:04', 50.02), fix('09:02', 50.01), fix('09:05', 0, 0)]);

    expect((track.distanceMeters / 1000).toFixed(2)).toBe('2.22');
    expect(track.points.at(-1)?.lat).toBe(50.02);
  });

  it('keeps the first of two fixes with the same time', () => {
    expect(latitudes([fix('09:00', 50), fix('09:00', 50.001)])).toEqual([50]);
  });

  it('drops a jump that no van could make, and carries on after it', () => {
    expect(latitudes([fix('09:00', 50), fix('09:01', 51), fix('09:02', 50.01)])).toEqual([50, 50.01]);
  });

  it('drops places and times that do not exist', () => {
    expect(latitudes([fix('09:00', 91), fix('09:01', Number.NaN), fix('never', 50)])).toEqual([]);
  });

  it('recovers from a wrong first fix without counting the jump', () => {
    const afterwards = [1, 2, 3, 4, 5].map((minute) => fix(`09:0${minute}`, 50));

    expect(toTrack([fix('09:00', 40), ...afterwards])).toEqual({
      points: [fix('09:00', 40), fix('09:05', 50)],
      distanceMeters: 0,
    });
  });

  it('is not overruled by wild fixes that disagree with each other', () => {
    const wild = [1, 2, 3, 4, 5].map((minute) => fix(`09:0${minute}`, 50 + minute));

    expect(latitudes([fix('09:00', 50), ...wild])).toEqual([50]);
  });
});

describe('a bearing', () => {
  it.each([
    [{ lat: 1, lng: 10 }, 0],
    [{ lat: 0, lng: 11 }, 90],
    [{ lat: 0, lng: 9 }, 270],
  ])('towards %j is %d degrees', (to, degrees) => {
    expect(bearingDegrees({ lat: 0, lng: 10 }, to)).toBeCloseTo(degrees);
  });
});

describe('GPS status', () => {
  it.each([
    ['09:02:00', 'connected'],
    ['09:02:01', 'no_gps'],
    ['09:05:01', 'disconnected'],
  ])('of a van last heard at 09:00 is, at %s, %s', (time, status) => {
    expect(gpsStatus({ trackedAt: at('09:00'), connectedAt: at('09:00') }, at(time))).toBe(status);
  });

  it('is disconnected for a van that was never heard', () => {
    expect(gpsStatus({ trackedAt: null, connectedAt: null }, at('09:00'))).toBe('disconnected');
  });
});

describe('a standstill', () => {
  it('outlasts GPS drift, and hides the van after 15 minutes', () => {
    const { trackedAt } = standstillAfter(fix('09:00', 50), [fix('09:05', 50.0002), fix('09:10', 49.9998)]);

    expect(isHiddenFromCustomers(trackedAt, at('09:14:59'))).toBe(false);
    expect(isHiddenFromCustomers(trackedAt, at('09:15'))).toBe(true);
  });

  it('ends when the van creeps away in small steps', () => {
    const spot = standstillAfter(fix('09:00', 50), [fix('09:05', 50.0003), fix('09:10', 50.0006)]);

    expect(spot.trackedAt).toEqual(at('09:10'));
  });
});
