import type { DriverStop } from '@kerbside/domain/driver/driver-day';
import { isDriverOpen } from '@kerbside/domain/jobs/job-status';
import { distanceMeters, type LatLng } from '@kerbside/domain/positions/distance';
import { driveTowards } from '../made-up/streets';
import type { PhoneState } from '../tables';

const SPEED_KMH = 45;
/** A demo that nobody watched takes up where it stopped, instead of leaping ahead. */
const LONGEST_MOVE_SECONDS = 15;
const AT_THE_DOOR_SECONDS = 12;
/** A stop further from the depot, like one without a place, is finished from where the van stands. */
const REACH_METERS = 20_000;

export interface Situation {
  depot: LatLng;
  stops: DriverStop[];
  /** Jobs that the visitor has assigned, as against those of the planned rounds. */
  visitorsJobIds: ReadonlySet<string>;
  now: Date;
}

export interface Move {
  state: PhoneState;
  speedKmh: number;
  headTo?: DriverStop;
  finish?: DriverStop;
}

/** The visitor is waiting to see theirs taken up, so it comes before the round, unless the van is at a door. */
function chooseStop(
  { arrived_at }: PhoneState,
  { stops, visitorsJobIds }: Situation,
): DriverStop | undefined {
  const open = stops.filter(({ status }) => isDriverOpen(status));
  const current = open.find(({ status }) => status === 'head_to_delivery');
  if (current && (arrived_at || visitorsJobIds.has(current.id))) return current;
  return open.find(({ id }) => visitorsJobIds.has(id)) ?? current ?? open[0];
}

/** What a simulated driver does in one turn. With no stop left, the van goes back to the depot. */
export function nextMove(before: PhoneState, situation: Situation): Move {
  const { depot, now } = situation;
  const secondsSince = (instant: Date) => (now.getTime() - instant.getTime()) / 1000;
  const here = { lat: before.lat, lng: before.lng };
  const standing = { state: { ...here, moved_at: now, arrived_at: null }, speedKmh: 0 };

  const stop = chooseStop(before, situation);
  if (stop && stop.status !== 'head_to_delivery') return { ...standing, headTo: stop };
  if (stop && before.arrived_at) {
    if (secondsSince(before.arrived_at) >= AT_THE_DOOR_SECONDS) return { ...standing, finish: stop };
    return { ...standing, state: { ...before, moved_at: now } };
  }

  const wanted = stop ? stop.location : depot;
  const goal = wanted && distanceMeters(depot, wanted) <= REACH_METERS ? wanted : here;
  const meters = (SPEED_KMH / 3.6) * Math.min(secondsSince(before.moved_at), LONGEST_MOVE_SECONDS);
  const { place, hasArrived } = driveTowards(depot, here, goal, meters);
  return {
    state: { ...place, moved_at: now, arrived_at: stop && hasArrived ? now : null },
    speedKmh: hasArrived ? 0 : SPEED_KMH,
  };
}
