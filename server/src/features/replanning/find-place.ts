import { setImmediate } from 'node:timers/promises';
import type { RouteTimes } from '@kerbside/domain/routing/plan';
import { type RouteProblemKind, worsenedProblems } from '@kerbside/domain/routing/route-problems';
import { placesOf, type RoundStop } from '../rounds/round';
import type { TimedRound, TimeStops } from '../rounds/round-timer';
import type { RoundTravel } from '../rounds/round-travel';

const HOUR = 3600;
/** How many seconds of extra work it is worth to keep each rule. */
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
const lateSeconds = ({ problems }: RouteTimes) =>
  problems.reduce((sum, { kind, amount }) => sum + (kind.endsWith('_window') ? amount : 0), 0);

export const addedSeconds = (before: RouteTimes, after: RouteTimes) =>
  workSeconds(after) - workSeconds(before);

/** What a change costs, in seconds: the work that it adds, and a price for each rule that it breaks or breaks further. */
export function costOfChange(before: RouteTimes, after: RouteTimes): number {
  const broken = worsenedProblems(before.problems, after.problems).reduce(
    (sum, kind) => sum + PRICES[kind],
    0,
  );
  const later = Math.max(0, lateSeconds(after) - lateSeconds(before));
  return addedSeconds(before, after) + broken + PRICE_OF_A_LATE_SECOND * later;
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

/** Each place, with the least that it could cost: its detour. */
function listPlaces(opening: Opening, stop: RoundStop) {
  const { before, stops, from, time, travel } = opening;
  const { start, end } = before.round.route;
  const [entrance = stop.place] = placesOf(stop);
  const handOverSeconds = stops === before.stops ? 0 : addedSeconds(before.times, time(stops).times);
  return Array.from({ length: stops.length - from + 1 }, (_, offset) => {
    const index = from + offset;
    const [previous, following] = [stops[index - 1]?.place ?? start, stops[index]];
    const next = following ? placesOf(following)[0] : end;
    const onwards = next ? travel.seconds(stop.place, next) - travel.seconds(previous, next) : 0;
    const detour = (travel.seconds(previous, entrance) + onwards) / before.round.speedFactor;
    return { opening, index, least: handOverSeconds + detour };
  });
}

/** The cheapest place for a stop that leaves every other in its order, even if every place breaks a rule. */
export async function findPlace(openings: Opening[], stop: RoundStop): Promise<TimedRound | undefined> {
  const places = openings.flatMap((opening) => listPlaces(opening, stop)).sort((a, b) => a.least - b.least);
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
