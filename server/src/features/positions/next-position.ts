import { bearingDegrees, distanceMeters } from '@kerbside/domain/positions/distance';
import { standstillAfter } from '@kerbside/domain/positions/standstill';
import { toTrack } from '@kerbside/domain/positions/track';
import type { LastPosition, PositionColumns } from './tables';

/** Over a shorter step, the direction between two fixes is noise. */
const MIN_BEARING_METERS = 10;

/** Where the marker goes, given fixes that are newer than its last position. Undefined when it stays. */
export function nextPosition(
  last: LastPosition | undefined,
  newer: PositionColumns[],
): LastPosition | undefined {
  const rows = last ? [last, ...newer] : newer;
  const { points } = toTrack(rows.map((row) => ({ ...row, trackedAt: row.tracked_at })));
  const [first, previous, newest] = [points[0], points.at(-2), points.at(-1)];
  if (!first || !newest || (last && !previous)) return undefined;

  const start = last ? { lat: last.still_lat, lng: last.still_lng, trackedAt: last.still_since } : first;
  const standstill = standstillAfter(start, points);
  const hasMoved = previous && distanceMeters(previous, newest) >= MIN_BEARING_METERS;
  return {
    vehicle_id: newest.vehicle_id,
    tracked_at: newest.tracked_at,
    lat: newest.lat,
    lng: newest.lng,
    speed_kmh: newest.speed_kmh,
    heading:
      newest.heading ?? (hasMoved ? Math.round(bearingDegrees(previous, newest)) : (last?.heading ?? null)),
    battery_percent: newest.battery_percent ?? last?.battery_percent ?? null,
    still_lat: standstill.lat,
    still_lng: standstill.lng,
    still_since: standstill.trackedAt,
  };
}
