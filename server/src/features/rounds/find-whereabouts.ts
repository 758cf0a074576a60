import { distanceMeters, type LatLng } from '@kerbside/domain/positions/distance';
import { secondsOfDay } from '@kerbside/domain/roads/traffic';
import type { RouteSetup } from '@kerbside/domain/routing/plan';
import type { Activity } from './round';

/** A van that has stood this near its next stop is there. */
const AT_THE_DOOR_METERS = 75;

/** All that is known of a van today. Times are seconds of the day. */
export interface Sightings {
  nowSeconds: number;
  hasBegun: boolean;
  position: (LatLng & { seconds: number; stillSince: number }) | null;
  /** Its finished stops, the latest last. */
  finished: { place: LatLng | null; seconds: number }[];
  heading: { place: LatLng | null; since: number; arrivedAt: number | null } | null;
}

/** Where the rest of a round starts, and when. A null place is the start depot. */
export function findWhereabouts(
  { nowSeconds, hasBegun, position, finished, heading }: Sightings,
  { work_from }: Pick<RouteSetup, 'work_from'>,
): { place: LatLng | null; activity: Activity } {
  // A phone that reports from the driver's home has not left the depot.
  if (!hasBegun && nowSeconds < secondsOfDay(work_from))
    return { place: null, activity: { kind: 'standing', since: secondsOfDay(work_from) } };

  const lastStop = finished.findLast((stop) => stop.place);
  const isFixNewer = position && position.seconds >= (lastStop?.seconds ?? 0);
  const seen = isFixNewer
    ? { place: { lat: position.lat, lng: position.lng }, seconds: position.seconds }
    : lastStop;
  const place = seen?.place ?? null;
  if (!heading) return { place, activity: { kind: 'standing', since: nowSeconds } };

  const isAtTheDoor =
    isFixNewer && heading.place && distanceMeters(position, heading.place) <= AT_THE_DOOR_METERS;
  const arrivedAt = heading.arrivedAt ?? (isAtTheDoor ? Math.max(position.stillSince, heading.since) : null);
  if (arrivedAt !== null)
    return { place: heading.place ?? place, activity: { kind: 'arrived', since: arrivedAt } };
  return { place, activity: { kind: 'heading', since: Math.max(heading.since, seen?.seconds ?? 0) } };
}

/** Nobody reports a break, so a gap as long as it, inside its window and with no stop finished, is taken for it. */
export function hasHadBreak(
  { nowSeconds, finished }: Pick<Sightings, 'nowSeconds' | 'finished'>,
  { break_from, break_minutes }: Pick<RouteSetup, 'break_from' | 'break_minutes'>,
): boolean {
  if (!break_from || !break_minutes) return false;
  const opens = secondsOfDay(break_from);
  const moments = [
    opens,
    ...finished.map(({ seconds }) => seconds).filter((seconds) => seconds > opens),
    nowSeconds,
  ];
  return moments.some((moment, index) => moment - (moments[index - 1] ?? moment) >= break_minutes * 60);
}
