import { silenceSeconds } from './gps-status';
import { hasLeftSpot } from './standstill';
import { secondsBetween, type TimedPoint } from './track';

/** A shorter halt is traffic. */
const SHORTEST_STOP_SECONDS = 180;

export const LEG_KINDS = ['driving', 'speeding', 'gps_lost'] as const;
export type LegKind = (typeof LEG_KINDS)[number];

type Reading = TimedPoint & { speedKmh: number | null };

interface RouteLog<Point> {
  /** `leg` tells how the van came to that point from the one before. */
  points: (Point & { leg: LegKind })[];
  stops: (Point & { until: Date })[];
}

export function isSpeeding(speedKmh: number | null, limitKmh: number | null): boolean {
  return speedKmh !== null && limitKmh !== null && speedKmh > limitKmh;
}

/** Runs of fixes that stay on one spot. */
function bySpot<Point extends Reading>(track: readonly Point[]): [Point, ...Point[]][] {
  const spots: [Point, ...Point[]][] = [];
  for (const point of track) {
    const spot = spots.at(-1);
    if (spot && !hasLeftSpot(spot[0], point)) spot.push(point);
    else spots.push([point]);
  }
  return spots;
}

/** A day's believable fixes as a route. Of a stop, only its first and last fix are kept. */
export function toRouteLog<Point extends Reading>(
  track: readonly Point[],
  { speedLimitKmh, intervalSeconds }: { speedLimitKmh: number | null; intervalSeconds: number },
): RouteLog<Point> {
  const log: RouteLog<Point> = { points: [], stops: [] };

  function legTo(point: Point): LegKind {
    const from = log.points.at(-1);
    const wasSilent = from && secondsBetween(from, point) > silenceSeconds(intervalSeconds);
    if (wasSilent && hasLeftSpot(from, point)) return 'gps_lost';
    return isSpeeding(point.speedKmh, speedLimitKmh) ? 'speeding' : 'driving';
  }

  for (const spot of bySpot(track)) {
    const [first, last = first] = [spot[0], spot.at(-1)];
    const isStop = secondsBetween(first, last) >= SHORTEST_STOP_SECONDS;
    if (isStop) log.stops.push({ ...first, until: last.trackedAt });
    for (const point of isStop ? [first, last] : spot) log.points.push({ ...point, leg: legTo(point) });
  }
  return log;
}
