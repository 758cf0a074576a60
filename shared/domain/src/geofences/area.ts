import { distanceMeters, type LatLng } from '../positions/distance';

export const GEOFENCE_LIMITS = {
  count: 500,
  nameLength: 100,
  corners: { min: 3, max: 200 },
  radiusMeters: { min: 20, max: 100_000 },
} as const;

export type Area =
  { kind: 'circle'; center: LatLng; radius_meters: number } | { kind: 'polygon'; corners: LatLng[] };

const METERS_PER_DEGREE = 111_195;
const SMALLEST_SQUARE_METERS = 10;

/** Metres east and north of some origin. */
type Offset = readonly [number, number];
type Edge = readonly [Offset, Offset];

/** Flat about the origin, which is true enough for a city. An outline may cross the antimeridian. */
function edgesAbout(origin: LatLng, corners: readonly LatLng[]): Edge[] {
  const metersEast = METERS_PER_DEGREE * Math.cos((origin.lat * Math.PI) / 180);
  const shortWay = (degrees: number) => ((degrees + 540) % 360) - 180;
  const { lng: anchor } = corners[0] ?? origin;
  const offsets = corners.map(
    ({ lat, lng }): Offset => [
      (shortWay(anchor - origin.lng) + shortWay(lng - anchor)) * metersEast,
      (lat - origin.lat) * METERS_PER_DEGREE,
    ],
  );
  return offsets.map((from, index) => [from, offsets[(index + 1) % offsets.length] ?? from]);
}

function metersFromOrigin([[x1, y1], [x2, y2]]: Edge): number {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const along = Math.min(1, Math.max(0, -(x1 * dx + y1 * dy) / (dx * dx + dy * dy || 1)));
  return Math.hypot(x1 + along * dx, y1 + along * dy);
}

/** Whether the place is inside the area, or within the margin of its edge. */
export function isInArea(area: Area, place: LatLng, marginMeters = 0): boolean {
  if (area.kind === 'circle') return distanceMeters(area.center, place) <= area.radius_meters + marginMeters;

  const marginDegrees = marginMeters / METERS_PER_DEGREE;
  const isFarOff = (side: 1 | -1) =>
    area.corners.every(({ lat }) => side * (lat - place.lat) > marginDegrees);
  if (isFarOff(1) || isFarOff(-1)) return false;

  const edges = edgesAbout(place, area.corners);
  const crossedDueEast = edges.filter(
    ([[x1, y1], [x2, y2]]) => y1 > 0 !== y2 > 0 && x1 - (y1 * (x2 - x1)) / (y2 - y1) > 0,
  );
  return crossedDueEast.length % 2 === 1 || edges.some((edge) => metersFromOrigin(edge) <= marginMeters);
}

export function squareMeters(area: Area): number {
  if (area.kind === 'circle') return Math.PI * area.radius_meters ** 2;
  const edges = area.corners[0] ? edgesAbout(area.corners[0], area.corners) : [];
  return Math.abs(edges.reduce((sum, [[x1, y1], [x2, y2]]) => sum + x1 * y2 - x2 * y1, 0)) / 2;
}

const sideOf = ([[x1, y1], [x2, y2]]: Edge, [x, y]: Offset) =>
  Math.sign((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1));
const straddles = (edge: Edge, [from, to]: Edge) => sideOf(edge, from) * sideOf(edge, to) < 0;

/** Why an area cannot be a geofence, as a catalogue key with its values; null when it can. */
export function checkArea(area: Area): { key: string; params?: Record<string, number> } | null {
  const problem = (name: string, params?: Record<string, number>) => ({
    key: `domain:geofenceProblems.${name}`,
    params,
  });
  const fits = (value: number, { min, max }: { min: number; max: number }) => value >= min && value <= max;
  const { corners, radiusMeters } = GEOFENCE_LIMITS;
  if (area.kind === 'circle')
    return fits(area.radius_meters, radiusMeters) ? null : problem('radius', radiusMeters);

  const [origin] = area.corners;
  if (!origin || !fits(area.corners.length, corners)) return problem('corners', corners);
  const edges = edgesAbout(origin, area.corners);
  if (edges.some((one) => edges.some((other) => straddles(one, other) && straddles(other, one))))
    return problem('crossesItself');
  return squareMeters(area) < SMALLEST_SQUARE_METERS ? problem('noArea') : null;
}
