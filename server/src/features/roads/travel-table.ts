import { setImmediate } from 'node:timers/promises';
import { UNREACHABLE } from '@kerbside/solver/evaluate';

/** Rows laid end to end, as the solver takes them, with `UNREACHABLE` where there is no way. */
export interface TravelTable {
  width: number;
  seconds: Int32Array;
  meters: Int32Array;
}

type Rows = (number | null)[][];

const CELLS_BETWEEN_PAUSES = 50_000;

export function emptyTable(height: number, width: number): TravelTable {
  const grid = () => new Int32Array(height * width).fill(UNREACHABLE);
  return { width, seconds: grid(), meters: grid() };
}

/** An engine's reply. A cell with no time may still have a distance, which means nothing. */
export function tableFromRows(durations: Rows, distances: Rows, metersPerUnit: number): TravelTable {
  const table = emptyTable(durations.length, durations[0]?.length ?? 0);
  for (const [row, times] of durations.entries()) {
    for (const [column, time] of times.entries()) {
      const distance = distances[row]?.[column];
      if (time === null || typeof distance !== 'number') continue;
      table.seconds[row * table.width + column] = Math.max(0, Math.round(time));
      table.meters[row * table.width + column] = Math.max(0, Math.round(distance * metersPerUnit));
    }
  }
  return table;
}

export function pasteTable(into: TravelTable, part: TravelTable, top: number, left: number): void {
  for (let start = 0, row = top; start < part.seconds.length; start += part.width, row++) {
    into.seconds.set(part.seconds.subarray(start, start + part.width), row * into.width + left);
    into.meters.set(part.meters.subarray(start, start + part.width), row * into.width + left);
  }
}

/** Goes through a square table's rows, letting requests in between: the largest has 25 million cells. */
export async function eachRow(size: number, work: (row: number) => void): Promise<void> {
  const rowsAtOnce = Math.ceil(CELLS_BETWEEN_PAUSES / size);
  for (let row = 0; row < size; row++) {
    work(row);
    if ((row + 1) % rowsAtOnce === 0) await setImmediate();
  }
}

/** The square table of some of a table's points, in the order given. -1 stands for a point that it lacks. */
export async function pickPoints(from: TravelTable, places: number[]): Promise<TravelTable> {
  const size = places.length;
  const table = emptyTable(size, size);
  await eachRow(size, (row) => {
    const start = (places[row] ?? -1) * from.width;
    for (let column = 0; start >= 0 && column < size; column++) {
      const place = places[column] ?? -1;
      if (place < 0) continue;
      table.seconds[row * size + column] = from.seconds[start + place] ?? UNREACHABLE;
      table.meters[row * size + column] = from.meters[start + place] ?? UNREACHABLE;
    }
    table.seconds[row * size + row] = 0;
    table.meters[row * size + row] = 0;
  });
  return table;
}
