import { bearingDegrees, distanceMeters } from '@kerbside/domain/positions/distance';
import { hasLeftSpot } from '@kerbside/domain/positions/standstill';
import { judgeFix, secondsBetween } from '@kerbside/domain/positions/track';
import type { LastPosition, PositionColumns } from './tables';

/** Over a shorter step, the direction between two fixes is noise. */
const MIN_BEARING_METERS = 10;
/** Any slower between two spots, and most of that time was spent standing. */
const CRAWL_METERS_PER_SECOND = 1;

export interface Move {
  marker: LastPosition;
  /** False when the fix was late or impossible, and the marker has stayed. */
  isBelieved: boolean;
  meters: number;
  movingSeconds: number;
}

const timed = ({ lat, lng, tracked_at }: { lat: number; lng: number; tracked_at: Date | string }) => ({
  lat,
  lng,
  trackedAt: new Date(tracked_at),
});

const arrivedAt = ({ lat, lng, tracked_at }: PositionColumns) => ({
  still_lat: lat,
  still_lng: lng,
  still_since: tracked_at,
  is_standing_reported: false,
});

/** What one more fix does to a vehicle's marker and mileage. */
export function moveMarker(last: LastPosition | undefined, fix: PositionColumns): Move {
  const still = { meters: 0, movingSeconds: 0 };
  if (!last) {
    const marker = { ...fix, ...arrivedAt(fix), speeding_at: null, geofence_ids: [], doubt: null };
    return { marker, isBelieved: true, ...still };
  }
  if (fix.tracked_at <= last.tracked_at) return { marker: last, isBelieved: false, ...still };

  const doubted = last.doubt && { ...timed(last.doubt), count: last.doubt.count };
  const { verdict, doubts } = judgeFix(timed(last), doubted, timed(fix));
  if (verdict === 'doubted') {
    const doubt = { lat: fix.lat, lng: fix.lng, tracked_at: fix.tracked_at.toISOString(), count: doubts };
    return { marker: { ...last, doubt }, isBelieved: false, ...still };
  }

  const hasTurned = distanceMeters(last, fix) >= MIN_BEARING_METERS;
  const spot = { lat: last.still_lat, lng: last.still_lng };
  const hasMoved = hasLeftSpot(spot, fix);
  const marker = {
    ...last,
    ...fix,
    ...(hasMoved && arrivedAt(fix)),
    heading: fix.heading ?? (hasTurned ? Math.round(bearingDegrees(last, fix)) : last.heading),
    battery_percent: fix.battery_percent ?? last.battery_percent,
    doubt: null,
  };
  if (!hasMoved || verdict === 'overrules') return { marker, isBelieved: true, ...still };

  const meters = distanceMeters(spot, fix);
  const sinceSpot = secondsBetween({ ...spot, trackedAt: last.still_since }, timed(fix));
  const seconds =
    sinceSpot * CRAWL_METERS_PER_SECOND <= meters ? sinceSpot : secondsBetween(timed(last), timed(fix));
  return {
    marker,
    isBelieved: true,
    meters,
    movingSeconds: Math.min(seconds, meters / CRAWL_METERS_PER_SECOND),
  };
}
