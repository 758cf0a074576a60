import { UNREACHABLE } from '../problem/problem';
import { ProblemError } from '../problem/problem-error';
import { rowsOf, type VrplibFile } from './parse-vrplib';

type ToUnits = (value: number) => number;

export function readDistances(file: VrplibFile, size: number, toUnits: ToUnits): Int32Array {
  const type = file.header.get('EDGE_WEIGHT_TYPE') ?? 'EUC_2D';
  const grid = new Int32Array(size * size);
  const set = (from: number, to: number, length: number) => {
    const units = toUnits(length);
    if (!(units >= 0 && units < UNREACHABLE)) {
      throw new ProblemError(
        `edge ${from + 1} to ${to + 1}`,
        `has the length ${length}, which is out of range`,
      );
    }
    grid[from * size + to] = units;
  };
  if (type === 'EUC_2D') measure(file, size, set);
  else if (type === 'EXPLICIT') copy(file, size, set);
  else throw new ProblemError('EDGE_WEIGHT_TYPE', `must be EUC_2D or EXPLICIT, not ${type}`);
  return grid;
}

type SetLength = (from: number, to: number, length: number) => void;

function measure(file: VrplibFile, size: number, set: SetLength): void {
  const points = rowsOf(file, 'NODE_COORD', size, 3);
  if (!points) throw new ProblemError('NODE_COORD_SECTION', 'is missing');
  const xs = Float64Array.from(points, (row) => row[1]!);
  const ys = Float64Array.from(points, (row) => row[2]!);
  for (let from = 0; from < size; from++) {
    for (let to = 0; to < size; to++) {
      const dx = xs[from]! - xs[to]!;
      const dy = ys[from]! - ys[to]!;
      set(from, to, Math.sqrt(dx * dx + dy * dy));
    }
  }
}

function copy(file: VrplibFile, size: number, set: SetLength): void {
  const format = file.header.get('EDGE_WEIGHT_FORMAT') ?? 'FULL_MATRIX';
  if (format !== 'FULL_MATRIX' && format !== 'LOWER_ROW') {
    throw new ProblemError('EDGE_WEIGHT_FORMAT', `must be FULL_MATRIX or LOWER_ROW, not ${format}`);
  }
  const isFull = format === 'FULL_MATRIX';
  const rows = file.sections.get('EDGE_WEIGHT') ?? [];
  const count = rows.reduce((sum, row) => sum + row.length, 0);
  const expected = isFull ? size * size : (size * (size - 1)) / 2;
  if (count !== expected)
    throw new ProblemError('EDGE_WEIGHT_SECTION', `has ${count} values instead of ${expected}`);
  let from = isFull ? 0 : 1;
  let to = 0;
  for (const row of rows) {
    for (const length of row) {
      set(from, to, length);
      if (!isFull) set(to, from, length);
      if (++to < (isFull ? size : from)) continue;
      from++;
      to = 0;
    }
  }
}
