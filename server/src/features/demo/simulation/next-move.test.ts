import type { DriverStop } from '@kerbside/domain/driver/driver-day';
import { distanceMeters, type LatLng } from '@kerbside/domain/positions/distance';
import { describe, expect, it } from 'vitest';
import { addSeconds } from '../../../platform/clock';
import { nextMove } from './next-move';

const depot = { lat: 52.4862, lng: -1.8904 };
const NORTH = { lat: 52.5, lng: -1.8904 };
const now = new Date('2027-03-04T12:00:00Z');

const stop = (id: string, status: DriverStop['status'], location: LatLng | null = NORTH) =>
  ({ id, status, location }) as DriverStop;

function move(stops: DriverStop[], { from = depot, movedAgo = 2, arrivedAgo = 0 } = {}) {
  const before = {
    ...from,
    moved_at: addSeconds(now, -movedAgo),
    arrived_at: arrivedAgo ? addSeconds(now, -arrivedAgo) : null,
  };
  return nextMove(before, { depot, stops, visitorsJobIds: new Set(['visitor']), now });
}

describe("a simulated driver's next move", () => {
  it('covers 25 m in two seconds, and does not leap after hours unwatched', () => {
    const stops = [stop('a', 'head_to_delivery')];
    expect(distanceMeters(depot, move(stops).state)).toBeCloseTo(25, 0);
    expect(distanceMeters(depot, move(stops, { movedAgo: 7200 }).state)).toBeLessThan(200);
  });

  it("turns to the visitor's job at once, unless at a door", () => {
    const stops = [stop('a', 'head_to_delivery'), stop('visitor', 'dispatched')];
    expect(move(stops).headTo?.id).toBe('visitor');
    expect(move(stops, { arrivedAgo: 2 })).not.toHaveProperty('headTo');
    expect(move(stops, { arrivedAgo: 20 }).finish?.id).toBe('a');
  });

  it.each([null, { lat: 47.14, lng: 9.52 }])(
    'deals with a stop at %o from where the van stands',
    (location) => {
      expect(move([stop('a', 'head_to_delivery', location)]).state).toMatchObject({
        ...depot,
        arrived_at: now,
      });
    },
  );

  it('makes for the depot when the round is done', () => {
    const { state } = move([stop('a', 'completed')], { from: NORTH });
    expect(distanceMeters(depot, state)).toBeLessThan(distanceMeters(depot, NORTH));
  });
});
