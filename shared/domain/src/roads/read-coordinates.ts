import type { LatLng } from '../positions/distance';

const PAIR = /^\s*\(?\s*(-?\d+(?:\.\d+)?)\s*[,;\s]\s*(-?\d+(?:\.\d+)?)\s*\)?\s*$/;

/** Reads "latitude, longitude" as people copy it from a map, or gives null. */
export function readCoordinates(text: string): LatLng | null {
  const [, lat = Number.NaN, lng = Number.NaN] = PAIR.exec(text)?.map(Number) ?? [];
  return Math.abs(lat) <= 90 && Math.abs(lng) <= 180 ? { lat, lng } : null;
}
