import type { Grid, Problem } from '../src/problem/problem';

export function allocateShared(length: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));
}

/** Moves flat grids to shared memory. Sending them as they are would copy each twice. */
export function shareProblem(problem: Problem): Problem {
  const copies = new Map<Grid, Int32Array>();
  function share<Cells extends Grid | undefined>(grid: Cells): Cells | Int32Array {
    if (!(grid instanceof Int32Array) || grid.buffer instanceof SharedArrayBuffer) return grid;
    if (!copies.has(grid)) {
      copies.set(grid, allocateShared(grid.length));
      copies.get(grid)!.set(grid);
    }
    return copies.get(grid)!;
  }
  const matrices = Object.entries(problem.matrices ?? {}).map(([mode, matrix]) => [
    mode,
    { seconds: share(matrix?.seconds), meters: share(matrix?.meters) },
  ]);
  return { ...problem, matrices: Object.fromEntries(matrices) };
}
