import { distanceMeters } from './distance';
import type { TimedPoint } from './track';

/** A van that stays within this distance of one spot is standing still. */
const STANDSTILL_RADIUS_METERS = 50;
const HIDE_AFTER_MILLISECONDS = 15 * 60_000;

/** Where and since when a van has stood, after it has passed these points. A moving van has just arrived. */
export function standstillAfter(start: TimedPoint, points: readonly TimedPoint[]): TimedPoint {
  return points.reduce(
    (spot, point) => (distanceMeters(spot, point) > STANDSTILL_RADIUS_METERS ? point : spot),
    start,
  );
}

/** Customers stop seeing a parked van, which may be at the driver's lunch or home. */
export function isHiddenFromCustomers(stillSince: Date, now: Date): boolean {
  return now.getTime() - stillSince.getTime() >= HIDE_AFTER_MILLISECONDS;
}
