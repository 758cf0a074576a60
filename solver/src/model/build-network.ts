import { type Grid, type Problem, type TravelMatrix, UNREACHABLE } from '../problem/problem';
import { gridSize, readCell } from '../problem/travel';
import { type Network, NONE } from './model';

export type Allocate = (length: number) => Int32Array;

const TILE = 64;

/** `locations` gives each node's row in the matrix, or `NONE` for the free end of an open route. */
export function buildNetwork(
  matrix: TravelMatrix,
  objective: Problem['objective'],
  locations: Int32Array,
  allocate: Allocate,
): Network {
  const { seconds, meters = seconds } = matrix;
  const time = gather(seconds, meters, locations, allocate);
  const timeInto = transpose(time, locations.length, allocate);
  if (objective !== 'distance' || meters === seconds)
    return { cost: time, costInto: timeInto, time, timeInto };
  const cost = gather(meters, seconds, locations, allocate);
  return { cost, costInto: transpose(cost, locations.length, allocate), time, timeInto };
}

/** A leg that either grid lacks cannot be driven. */
function gather(grid: Grid, other: Grid, locations: Int32Array, allocate: Allocate): Int32Array {
  const size = gridSize(grid);
  const nodeCount = locations.length;
  const table = allocate(nodeCount * nodeCount);
  for (let a = 0; a < nodeCount; a++) {
    const from = locations[a]!;
    if (from === NONE) continue;
    for (let b = 0; b < nodeCount; b++) {
      const to = locations[b]!;
      if (to === NONE) continue;
      const isMissing = other !== grid && readCell(other, size, from, to) >= UNREACHABLE;
      table[a * nodeCount + b] = isMissing ? UNREACHABLE : readCell(grid, size, from, to);
    }
  }
  return table;
}

/** Works in tiles, because walking down a column of a large table misses the cache at every step. */
function transpose(table: Int32Array, size: number, allocate: Allocate): Int32Array {
  let result = table;
  for (let top = 0; top < size; top += TILE) {
    for (let b = top; b < size; b++) {
      const bottom = Math.min(top + TILE, b);
      for (let a = top; a < bottom; a++) {
        const there = table[a * size + b]!;
        const back = table[b * size + a]!;
        if (there === back) continue;
        if (result === table) {
          result = allocate(table.length);
          result.set(table);
        }
        result[a * size + b] = back;
        result[b * size + a] = there;
      }
    }
  }
  return result;
}
