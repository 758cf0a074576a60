import type { Job, Problem } from '../problem/problem';
import { gridSize, matrixOf, readCell } from '../problem/travel';

/** The cells of this many stops fill half a cache line. */
const LEAF_SIZE = 8;

/**
 * Orders the jobs so that those near each other get numbers near each other, by halving them again and
 * again between two far-apart poles. The search then reads a few cache lines of a matrix row, not all of it.
 */
export function orderByPlace(problem: Problem): Job[] {
  const grid = matrixOf(problem, problem.vehicles[0]!).seconds;
  const size = gridSize(grid);
  const apart = (pole: Job, job: Job) => readCell(grid, size, pole.location, job.location);
  const farthest = (jobs: readonly Job[], pole: Job) =>
    jobs.reduce((far, job) => (apart(pole, job) > apart(pole, far) ? job : far));

  function order(jobs: readonly Job[]): Job[] {
    if (jobs.length <= LEAF_SIZE) return [...jobs];
    const east = farthest(jobs, jobs[0]!);
    const west = farthest(jobs, east);
    const sorted = jobs
      .map((job) => ({ job, lean: apart(east, job) - apart(west, job) }))
      .sort((a, b) => a.lean - b.lean)
      .map(({ job }) => job);
    const half = jobs.length >> 1;
    return [...order(sorted.slice(0, half)), ...order(sorted.slice(half))];
  }
  return order(problem.jobs);
}
