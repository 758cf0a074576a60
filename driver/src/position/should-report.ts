import type { Place } from '@kerbside/domain/driver/driver-actions';

const MOVING_INTERVAL_MILLISECONDS = 10_000;
const STANDING_INTERVAL_MILLISECONDS = 60_000;
/** About 20 metres of latitude: less than that is the receiver's own wander. */
const MOVED_DEGREES = 0.0002;

export interface Fix {
  place: Place;
  at: number;
}

/** Often enough for a van to glide across the map, and seldom enough to spare battery and data. */
export function shouldReport(fix: Fix, lastReported: Fix | null): boolean {
  if (!lastReported) return true;
  const { place, at } = lastReported;
  const hasMoved = Math.hypot(fix.place.lat - place.lat, fix.place.lng - place.lng) > MOVED_DEGREES;
  return Math.abs(fix.at - at) >= (hasMoved ? MOVING_INTERVAL_MILLISECONDS : STANDING_INTERVAL_MILLISECONDS);
}
