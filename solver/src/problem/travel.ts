import { type Grid, type Problem, type TravelMatrix, UNREACHABLE, type Vehicle } from './problem';

export function gridSize(grid: Grid): number {
  return grid instanceof Int32Array ? Math.round(Math.sqrt(grid.length)) : grid.length;
}

export function readCell(grid: Grid, size: number, from: number, to: number): number {
  if (grid instanceof Int32Array) return grid[from * size + to]!;
  return Math.round(grid[from]![to] ?? UNREACHABLE);
}

export function matrixOf(problem: Problem, vehicle: Vehicle): TravelMatrix {
  return problem.matrices[vehicle.mode ?? Object.keys(problem.matrices)[0]!]!;
}

export interface Leg {
  seconds: number;
  meters: number;
  reachable: boolean;
}

/** A missing end (an open route) makes a free leg. So does a missing road, which is flagged instead. */
export function readLeg(matrix: TravelMatrix, from: number | undefined, to: number | undefined): Leg {
  if (from === undefined || to === undefined) return { seconds: 0, meters: 0, reachable: true };
  const size = gridSize(matrix.seconds);
  const seconds = readCell(matrix.seconds, size, from, to);
  const meters = matrix.meters ? readCell(matrix.meters, size, from, to) : 0;
  if (seconds >= UNREACHABLE || meters >= UNREACHABLE) return { seconds: 0, meters: 0, reachable: false };
  return { seconds, meters, reachable: true };
}
