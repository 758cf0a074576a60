import { bearingDegrees } from './distance';
import { gpsStatus } from './gps-status';
import { toRouteLog } from './route-log';
import { isHiddenFromCustomers } from './standstill';
import { toTrack } from './track';

const at = (time: string) => new Date(`2027-03-04T${time}Z`);
const fix = (time: string, lat: number, lng = 10) => ({ lat, lng, trackedAt: at(time) });
const latitudes = (fixes: ReturnType<typeof fix>[]) => toTrack(fixes).map(({ lat }) => lat);

describe('a track', () => {
  it('follows the time of each fix and ignores 0,0', () => {
    const fixes = [fix('09:00', 50), fix('09:04', 50.02), fix('09:02', 50.01), fix('09:05', 0, 0)];

    expect(latitudes(fixes)).toEqual([50, 50.01, 50.02]);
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

  it('recovers from a wrong first fix', () => {
    const afterwards = [1, 2, 3, 4, 5].map((minute) => fix(`09:0${minute}`, 50));

    expect(toTrack([fix('09:00', 40), ...afterwards])).toEqual([fix('09:00', 40), fix('09:05', 50)]);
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

  it('waits longer for a phone that is set to report seldom', () => {
    const heard = { trackedAt: at('09:00'), connectedAt: at('09:00') };

    expect([at('09:12'), at('09:13')].map((now) => gpsStatus(heard, now, 300))).toEqual([
      'connected',
      'disconnected',
    ]);
  });

  it('is disconnected for a van that was never heard', () => {
    expect(gpsStatus({ trackedAt: null, connectedAt: null }, at('09:00'))).toBe('disconnected');
  });
});

describe('a standstill', () => {
  it('hides the van after 15 minutes', () => {
    expect(isHiddenFromCustomers(at('09:00'), at('09:14:59'))).toBe(false);
    expect(isHiddenFromCustomers(at('09:00'), at('09:15'))).toBe(true);
  });
});

describe('a route log', () => {
  const reading = (time: string, lat: number, speedKmh = 30) => ({ ...fix(time, lat), speedKmh });
  const logOf = (...track: ReturnType<typeof reading>[]) =>
    toRouteLog(track, { speedLimitKmh: 70, intervalSeconds: 10 });

  it('makes one stop of a wandering standstill, and none of a red light', () => {
    const { stops, points } = logOf(
      reading('09:00', 50),
      reading('09:01', 50.0001),
      reading('09:02', 50.005),
      reading('09:04', 50.0052),
      reading('09:30', 50.0049),
      reading('09:31', 50.01),
    );

    expect(stops).toMatchObject([{ lat: 50.005, trackedAt: at('09:02'), until: at('09:30') }]);
    expect(points.map(({ lat }) => lat)).toEqual([50, 50.0001, 50.005, 50.0049, 50.01]);
    expect(points.every(({ leg }) => leg === 'driving')).toBe(true);
  });

  it('tells speeding and lost GPS from driving', () => {
    const { points } = logOf(
      reading('09:00', 50),
      reading('09:01', 50.01, 70),
      reading('09:02', 50.02, 71),
      reading('09:10', 50.05),
    );

    expect(points.slice(1).map(({ leg }) => leg)).toEqual(['driving', 'speeding', 'gps_lost']);
  });
});
