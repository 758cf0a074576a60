import type { Place } from '@kerbside/domain/driver/driver-actions';

const DEFAULT_MOVING_SECONDS = 10;
const LEAST_STANDING_SECONDS = 60;
/** About 20 metres of latitude: less than that is the receiver's own wander. */
const MOVED_DEGREES = 0.0002;

export interface Fix {
  place: Place;
  at: number;
}

/** Often enough for a van to glide across the map, and seldom enough to spare battery and data. */
export function shouldReport(
  fix: Fix,
  lastReported: Fix | null,
  movingSeconds = DEFAULT_MOVING_SECONDS,
): boolean {
  if (!lastReported) return true;
  const { place, at } = lastReported;
  const hasMoved = Math.hypot(fix.place.lat - place.lat, fix.place.lng - place.lng) > MOVED_DEGREES;
  const seconds = hasMoved ? movingSeconds : Math.max(movingSeconds, LEAST_STANDING_SECONDS);
  return Math.abs(fix.at - at) >= seconds * 1000;
}
