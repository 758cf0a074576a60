import type { LatLng } from '../positions/distance';
import type { PlanJob, PlanRoute } from './plan';

/** The solver's mark for a leg that cannot be driven. */
const UNREACHABLE = 1_000_000_000;

/** Seconds and metres between places, for each way of travelling that the routes have. */
export interface Travel<Grid = Int32Array> {
  /** Their keys, in the order of the rows and columns. */
  places: string[];
  tables: { vehicle_ids: string[]; seconds: Grid; meters: Grid }[];
}

export const placeKey = ({ lat, lng }: LatLng): string => `${lat.toFixed(6)},${lng.toFixed(6)}`;

/** Each place once, by its key. */
export function placesOf(routes: readonly PlanRoute[], jobs: readonly PlanJob[]): Map<string, LatLng> {
  const all = [
    ...routes.flatMap(({ start, end }) => [start, end]),
    ...jobs.flatMap(({ pick_up, place }) => [pick_up?.place, place]),
  ];
  return new Map(
    all.flatMap((place) => (place ? [[placeKey(place), { lat: place.lat, lng: place.lng }]] : [])),
  );
}

/** Routes with the same key share a table. */
export function travelKey({ mode, max_speed_kph, considers_traffic, work_from, work_to }: PlanRoute): string {
  return [mode, max_speed_kph, considers_traffic && `${work_from}-${work_to}`].join(' ');
}

export function countTravelCells(routes: readonly PlanRoute[], jobs: readonly PlanJob[]): number {
  return new Set(routes.map(travelKey)).size * placesOf(routes, jobs).size ** 2;
}

/*
 * On the wire a grid is text. Each cell is its difference from a guess, in groups of five bits. Trips between
 * neighbours share most of their road, so the guess is nearly always close and the text compresses well.
 */
const FIRST_CHARACTER = 63;
const MORE = 32;

function guess(cells: Int32Array, width: number, cell: number): number {
  const at = (index: number) => {
    const value = cells[index] ?? 0;
    return value === UNREACHABLE ? -1 : value;
  };
  return cell < width ? 0 : at(cell - 1) + at(cell - width) - at(Math.max(0, cell - width - 1));
}

function encodeGrid(cells: Int32Array, width: number): string {
  const rows: string[] = [];
  for (let start = 0; start < cells.length; start += width) {
    const codes: number[] = [];
    for (let cell = start; cell < start + width; cell++) {
      const value = cells[cell] ?? 0;
      const miss = (value === UNREACHABLE ? -1 : value) - guess(cells, width, cell);
      let rest = miss < 0 ? ~(miss << 1) : miss << 1;
      for (; rest >= MORE; rest >>= 5) codes.push(FIRST_CHARACTER + MORE + (rest % MORE));
      codes.push(FIRST_CHARACTER + rest);
    }
    rows.push(String.fromCharCode(...codes));
  }
  return rows.join('');
}

function decodeGrid(text: string, width: number): Int32Array {
  const cells = new Int32Array(width * width);
  for (let cell = 0, position = 0; cell < cells.length; cell++) {
    let rest = 0;
    for (let shift = 0, code = MORE; code >= MORE; shift += 5) {
      code = text.charCodeAt(position++) - FIRST_CHARACTER;
      rest |= (code % MORE) << shift;
    }
    const value = guess(cells, width, cell) + (rest & 1 ? ~(rest >> 1) : rest >> 1);
    cells[cell] = value < 0 ? UNREACHABLE : value;
  }
  return cells;
}

function convert<From, To>(
  { places, tables }: Travel<From>,
  grid: (from: From, width: number) => To,
): Travel<To> {
  return {
    places,
    tables: tables.map(({ vehicle_ids, seconds, meters }) => ({
      vehicle_ids,
      seconds: grid(seconds, places.length),
      meters: grid(meters, places.length),
    })),
  };
}

export const encodeTravel = (travel: Travel): Travel<string> => convert(travel, encodeGrid);
export const decodeTravel = (travel: Travel<string>): Travel => convert(travel, decodeGrid);
