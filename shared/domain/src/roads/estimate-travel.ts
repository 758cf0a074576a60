import { distanceMeters, type LatLng } from '../positions/distance';
import { maxSpeedKph, type TravelProfile } from './vehicle-modes';

/** Roads are about this much longer than the straight line. */
const DETOUR = 1.35;

/** A trip starts on streets, and the longer it is the more of it is on fast roads. */
const STRETCHES = [
  { meters: 3000, kph: 30 },
  { meters: 27_000, kph: 50 },
  { meters: Number.POSITIVE_INFINITY, kph: 80 },
];

/** The last resort, where no roads are known. */
export function estimateTravel(from: LatLng, to: LatLng, profile: TravelProfile) {
  const meters = distanceMeters(from, to) * DETOUR;
  const topKph = maxSpeedKph(profile);
  let [seconds, left] = [0, meters];
  for (const stretch of STRETCHES) {
    const driven = Math.min(left, stretch.meters);
    seconds += (driven * 3.6) / Math.min(stretch.kph, topKph);
    left -= driven;
  }
  return { seconds: Math.round(seconds), meters: Math.round(meters) };
}
