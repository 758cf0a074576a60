import { setImmediate } from 'node:timers/promises';
import type { LatLng } from '@kerbside/domain/positions/distance';
import { secondsOfDay } from '@kerbside/domain/roads/traffic';
import type { RouteTimes } from '@kerbside/domain/routing/plan';
import { type RouteProblemKind, worsenedProblems } from '@kerbside/domain/routing/route-problems';
import { placesOf, type RoundStop, visitsOf } from '../rounds/round';
import type { TimedRound, TimeStops } from '../rounds/round-timer';
import type { RoundTravel } from '../rounds/round-travel';

const HOUR = 3600;
/** How many seconds of extra work it is worth to keep each rule. A job's window is priced for each job. */
const PRICES: Record<RouteProblemKind, number> = {
  route_window: HOUR,
  zone: HOUR,
  job_window: 2 * HOUR,
  capacity: 6 * HOUR,
  group: 12 * HOUR,
  no_road: 24 * HOUR,
};
const PRICE_OF_A_LATE_SECOND = 3;
const TRIES_BETWEEN_PAUSES = 50;

const workSeconds = (times: RouteTimes) => times.drive_seconds + times.service_seconds;
const countLateJobs = ({ problems }: RouteTimes) =>
  problems.filter(({ kind }) => kind === 'job_window').length;

/** Overtime grows dearer with each hour, so that it is shared among the vans instead of heaped on one. */
function priceOfLateness({ problems }: RouteTimes): number {
  return problems.reduce((sum, { kind, amount }) => {
    if (kind === 'job_window') return sum + amount * PRICE_OF_A_LATE_SECOND;
    return kind === 'route_window' ? sum + amount * PRICE_OF_A_LATE_SECOND * (1 + amount / HOUR) : sum;
  }, 0);
}

export const addedSeconds = (before: RouteTimes, after: RouteTimes) =>
  workSeconds(after) - workSeconds(before);

/** What a change costs, in seconds: the work that it adds, and a price for each rule that it breaks or breaks further. */
export function costOfChange(before: RouteTimes, after: RouteTimes): number {
  const newlyLate = Math.max(0, countLateJobs(after) - countLateJobs(before));
  const broken = worsenedProblems(before.problems, after.problems).reduce(
    (sum, kind) => sum + PRICES[kind] * (kind === 'job_window' ? newlyLate : 1),
    0,
  );
  return addedSeconds(before, after) + broken + Math.max(0, priceOfLateness(after) - priceOfLateness(before));
}

/** A van that might take a stop. */
export interface Opening {
  before: TimedRound;
  /** Its stops, with a hand-over if it would need one more for this. */
  stops: readonly RoundStop[];
  /** The first place that the stop may take. */
  from: number;
  time: TimeStops;
  travel: RoundTravel;
}

/** How far outside its own window a stop would be reached. */
function secondsOutside({ window_from, window_to }: RoundStop, arrival: number): number {
  const [opens, closes] = [secondsOfDay(window_from ?? '00:00'), secondsOfDay(window_to ?? '24:00')];
  return Math.max(0, opens - arrival, closes < opens ? 0 : arrival - closes);
}

/** The most promising places on one van, each with the least that it could cost: its detour. */
function listPlaces(opening: Opening, stop: RoundStop, limit: number) {
  const { before, stops, from, time, travel } = opening;
  const { route, speedFactor } = before.round;
  const { times } = stops === before.stops ? before : time(stops);
  const leaves = visitsOf(before.round, stops).flatMap(({ pickup }, visit) =>
    pickup ? [] : (times.stops[visit]?.departure_seconds ?? 0),
  );
  const [entrance = stop.place] = placesOf(stop);
  const drive = (start: LatLng, end: LatLng) => travel.seconds(start, end) / speedFactor;

  const places = Array.from({ length: stops.length - from + 1 }, (_, offset) => {
    const index = from + offset;
    const [previous, following] = [stops[index - 1]?.place ?? route.start, stops[index]];
    const next = following ? placesOf(following)[0] : route.end;
    const there = drive(previous, entrance);
    const onwards = next ? drive(stop.place, next) - drive(previous, next) : 0;
    const least = addedSeconds(before.times, times) + there + onwards;
    const arrival = (leaves[index - 1] ?? times.start_seconds) + there;
    return { opening, index, least, promise: least + PRICE_OF_A_LATE_SECOND * secondsOutside(stop, arrival) };
  });
  // The last place delays no other stop, so it is always worth a try.
  const last = places.splice(-1);
  return [...places.sort((a, b) => a.promise - b.promise).slice(0, limit), ...last];
}

/**
 * The cheapest place for a stop that leaves every other in its order, even if every place breaks a rule. `triesPerVan`
 * bounds the work on a day when they all do.
 */
export async function findPlace(
  openings: Opening[],
  stop: RoundStop,
  triesPerVan = Number.POSITIVE_INFINITY,
): Promise<TimedRound | undefined> {
  const places = openings
    .flatMap((opening) => listPlaces(opening, stop, triesPerVan))
    .sort((a, b) => a.least - b.least);
  let best: { after: TimedRound; cost: number } | undefined;
  for (const [tries, { opening, index, least }] of places.entries()) {
    if (best && least >= best.cost) break;
    if (tries % TRIES_BETWEEN_PAUSES === 0) await setImmediate();
    const after = opening.time(opening.stops.toSpliced(index, 0, stop));
    const cost = costOfChange(opening.before.times, after.times);
    if (!best || cost < best.cost) best = { after, cost };
  }
  return best?.after;
}
