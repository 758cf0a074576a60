import type { VehicleModel } from '../model/model';
import { positive } from '../model/positive';

/**
 * A label sums up the timing of a route's head or tail in four numbers, after Vidal et al. (2013). Two
 * clocks run through the stops, one leaving as early as possible and one as late, and each is clamped into
 * every window. What the early clock must be turned back by is the time warp: 0 exactly when all windows
 * can be kept. What the late clock must be put forward by is waiting that no later departure avoids.
 *
 * A head's clocks show the departure from its last stop; a tail's show the start of service at its first.
 */
export const EARLY = 0;
export const LATE = 1;
export const WARP = 2;
export const WAIT = 3;
export const LABEL_SIZE = 4;

/** Writes to `to[at]` the head `from[source]` followed by a drive and one more stop. */
export function extendHead(
  from: Float64Array,
  source: number,
  to: Float64Array,
  at: number,
  drive: number,
  opens: number,
  closes: number,
  service: number,
): void {
  const early = from[source + EARLY]! + drive;
  const late = from[source + LATE]! + drive;
  const warp = positive(early - closes);
  const wait = positive(opens - late);
  to[at + WARP] = from[source + WARP]! + warp;
  to[at + WAIT] = from[source + WAIT]! + wait;
  to[at + EARLY] = early + service + positive(opens - early) - warp;
  to[at + LATE] = late + service + wait - positive(late - closes);
}

/** Writes the label after `source`: that tail with one more stop in front, which takes `busy` to leave behind. */
export function extendTail(
  tails: Float64Array,
  source: number,
  busy: number,
  opens: number,
  closes: number,
): void {
  const at = source + LABEL_SIZE;
  const early = tails[source + EARLY]! - busy;
  const late = tails[source + LATE]! - busy;
  const warp = positive(opens - late);
  const wait = positive(early - closes);
  tails[at + WARP] = tails[source + WARP]! + warp;
  tails[at + WAIT] = tails[source + WAIT]! + wait;
  tails[at + EARLY] = early + positive(opens - early) - wait;
  tails[at + LATE] = late + warp - positive(late - closes);
}

/**
 * The time warp, plus the time over the longest duration, of a head and a tail joined by a drive.
 * `work` is all the driving and service of the joined route.
 */
export function joinExcess(
  vehicle: VehicleModel,
  heads: Float64Array,
  head: number,
  drive: number,
  tails: Float64Array,
  tail: number,
  work: number,
): number {
  const lateness = heads[head + EARLY]! + drive - tails[tail + LATE]!;
  const warp = heads[head + WARP]! + tails[tail + WARP]! + positive(lateness);
  if (vehicle.maxDuration === Infinity) return warp;
  const idle = tails[tail + EARLY]! - heads[head + LATE]! - drive;
  const overtime = work + heads[head + WAIT]! + tails[tail + WAIT]! + positive(idle) - vehicle.maxDuration;
  return warp + positive(overtime);
}
