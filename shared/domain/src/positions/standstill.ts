import { distanceMeters, type LatLng } from './distance';

/** A van that stays within this distance of one spot is standing still. */
const STANDSTILL_RADIUS_METERS = 50;
const HIDE_AFTER_MILLISECONDS = 15 * 60_000;

/** Less than this is a receiver's wander, which counts as neither movement nor mileage. */
export function hasLeftSpot(spot: LatLng, place: LatLng): boolean {
  return distanceMeters(spot, place) > STANDSTILL_RADIUS_METERS;
}

/** Customers stop seeing a parked van, which may be at the driver's lunch or home. */
export function isHiddenFromCustomers(stillSince: Date, now: Date): boolean {
  return now.getTime() - stillSince.getTime() >= HIDE_AFTER_MILLISECONDS;
}
