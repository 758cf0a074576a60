import { ItemCheck, isRecord } from './item-check';
import { type Grid, type Problem, UNREACHABLE } from './problem';
import { gridSize } from './travel';

/** Returns how many locations there are. */
export function validateMatrices(problem: Problem): number {
  if (!isRecord(problem.matrices) || Object.keys(problem.matrices).length === 0) {
    new ItemCheck('problem').fail('has no matrices');
  }
  let locationCount: number | undefined;
  for (const [mode, matrix] of Object.entries(problem.matrices)) {
    const check = new ItemCheck(`matrix "${mode}"`);
    check.required('seconds', matrix?.seconds);
    if (problem.objective === 'distance') check.required('meters', matrix.meters);
    for (const field of ['seconds', 'meters'] as const) {
      const grid = matrix[field];
      if (grid === undefined) continue;
      validateGrid(check, field, grid);
      locationCount ??= gridSize(grid);
      if (gridSize(grid) !== locationCount) {
        check.fail(`${field} has ${gridSize(grid)} locations where the first grid has ${locationCount}`);
      }
    }
  }
  return locationCount ?? 0;
}

function validateGrid(check: ItemCheck, field: string, grid: Grid): void {
  if (!(grid instanceof Int32Array) && !Array.isArray(grid)) {
    check.fail(`${field} must be an Int32Array or a list of rows`);
  }
  const size = gridSize(grid);
  if (size === 0) check.fail(`${field} is empty`);
  if (grid instanceof Int32Array) {
    if (size * size !== grid.length) check.fail(`${field} has ${grid.length} cells, which is not a square`);
    const cell = firstBadCell(grid);
    if (cell >= 0)
      check.number(`${field}[${Math.floor(cell / size)}][${cell % size}]`, grid[cell], 0, UNREACHABLE);
    return;
  }
  for (let from = 0; from < size; from++) {
    const row = grid[from];
    if (row?.length !== size)
      check.fail(`${field} row ${from} has ${row?.length ?? 0} cells instead of ${size}`);
    for (let to = 0; to < size; to++) {
      const cell = row![to];
      if (cell === null || (typeof cell === 'number' && cell >= 0 && cell <= UNREACHABLE)) continue;
      check.required(`${field}[${from}][${to}]`, cell);
      check.number(`${field}[${from}][${to}]`, cell, 0, UNREACHABLE);
    }
  }
}

function firstBadCell(grid: Int32Array): number {
  for (let cell = 0; cell < grid.length; cell++) {
    if (grid[cell]! < 0 || grid[cell]! > UNREACHABLE) return cell;
  }
  return -1;
}
