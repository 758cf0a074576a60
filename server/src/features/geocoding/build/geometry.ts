import type { LatLng } from '@kerbside/domain/positions/distance';

export function meanOf(points: LatLng[]): LatLng {
  const mean = (axis: keyof LatLng) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { lat: mean('lat'), lng: mean('lng') };
}

/** Far more than there are cells round the world, so that a row and a column make one number. */
const CELLS_PER_ROW = 2 ** 22;

export const cellOf = ({ lat, lng }: LatLng, degrees: number): number =>
  Math.floor(lat / degrees) * CELLS_PER_ROW + Math.floor(lng / degrees);

/** A cell first, then the eight round it. */
export const cellsAround = (cell: number): number[] =>
  [0, -CELLS_PER_ROW, CELLS_PER_ROW].flatMap((row) => [cell + row, cell + row - 1, cell + row + 1]);

export function addTo<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  if (!groups.get(key)?.push(value)) groups.set(key, [value]);
}

/** Splits points into sets whose members are linked by neighbouring cells. */
export function cluster<Member extends LatLng>(points: Member[], degrees: number): Member[][] {
  const cells = new Map<number, Member[]>();
  for (const point of points) addTo(cells, cellOf(point, degrees), point);
  const clusters: Member[][] = [];
  for (const first of cells.keys()) {
    const reached = new Set([first]);
    for (const cell of reached) for (const next of cellsAround(cell)) if (cells.has(next)) reached.add(next);
    clusters.push([...reached].flatMap((cell) => cells.get(cell) ?? []));
    for (const cell of reached) cells.delete(cell);
  }
  return clusters;
}

/** The different texts, commonest first, without the empty one. */
export function byFrequency(texts: string[]): string[] {
  const counts = new Map<string, number>();
  for (const text of texts) if (text) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([text]) => text);
}
