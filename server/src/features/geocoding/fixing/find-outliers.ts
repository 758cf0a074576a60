import { distanceMeters, type LatLng } from '@kerbside/domain/positions/distance';
import { cellOf, cellsAround } from '../build/geometry';

const MIN_STOPS = 5;
const MIN_FAR_METERS = 10_000;
const SPREAD = { share: 0.75, times: 3 };
/** This many stops within about 5 km are a round of their own, and no mistake. */
const ROUND = { stops: 4, degrees: 0.03 };

const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? 0;

/** The stops that lie alone, far from the middle of the day's work, with their distances from it. */
export function findOutliers<Stop extends LatLng>(stops: Stop[]): Map<Stop, number> {
  if (stops.length < MIN_STOPS) return new Map();
  const median = (axis: keyof LatLng) =>
    quantile(
      stops.map((stop) => stop[axis]),
      0.5,
    );
  const middle = { lat: median('lat'), lng: median('lng') };
  const distances = stops.map((stop) => distanceMeters(stop, middle));
  const limit = Math.max(MIN_FAR_METERS, SPREAD.times * quantile(distances, SPREAD.share));

  // Several jobs at one wrong spot are one mistake, so spots are counted and not jobs.
  const spots = new Map<number, Set<string>>();
  for (const stop of stops) {
    const cell = cellOf(stop, ROUND.degrees);
    spots.set(cell, (spots.get(cell) ?? new Set<string>()).add(`${stop.lat} ${stop.lng}`));
  }
  const isAlone = (stop: Stop) =>
    cellsAround(cellOf(stop, ROUND.degrees)).reduce((sum, cell) => sum + (spots.get(cell)?.size ?? 0), 0) <
    ROUND.stops;
  return new Map(
    stops.flatMap((stop, index) => {
      const meters = distances[index] ?? 0;
      return meters > limit && isAlone(stop) ? [[stop, Math.round(meters)] as const] : [];
    }),
  );
}
