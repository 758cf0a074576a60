import { type Problem, UNREACHABLE } from './problem';
import { gridSize, matrixOf, readCell } from './travel';

/** At full balance, the minute that takes a day this far past its fair share costs as much as driving it. */
const DOUBLING_SECONDS = 300;
const TYPICAL_METERS_PER_SECOND = 10;

/**
 * A route costs `weight` times the square of its work (seconds of driving and service) above a fair share.
 * For a given total, that is least when all days are equal, and it never pays to pad a short day.
 */
export interface Balance {
  weight: number;
  fairSeconds: number;
}

export function balanceCost({ weight, fairSeconds }: Balance, workSeconds: number): number {
  return workSeconds > fairSeconds ? weight * (workSeconds - fairSeconds) * (workSeconds - fairSeconds) : 0;
}

/** What one more second of work adds to `balanceCost`. */
export function balanceSlope({ weight, fairSeconds }: Balance, workSeconds: number): number {
  return workSeconds > fairSeconds ? 2 * weight * (workSeconds - fairSeconds) : 0;
}

export function balanceOf(problem: Problem): Balance {
  if (!problem.balance) return { weight: 0, fairSeconds: 0 };
  const unit = problem.objective === 'distance' ? TYPICAL_METERS_PER_SECOND : 1;
  return {
    weight: (unit * problem.balance ** 2) / (2 * DOUBLING_SECONDS),
    fairSeconds: leastWorkSeconds(problem) / problem.vehicles.length,
  };
}

/** Each stop's service and the drive to its nearest neighbour. Erring low keeps the term from vanishing. */
function leastWorkSeconds(problem: Problem): number {
  const visits = problem.jobs.flatMap((job) => (job.pickup ? [job.pickup, job] : [job]));
  const locations = Int32Array.from(visits, (visit) => visit.location);
  const grids = new Set(problem.vehicles.map((vehicle) => matrixOf(problem, vehicle).seconds));
  let total = 0;
  for (const [from, { location, serviceSeconds = 0 }] of visits.entries()) {
    let nearest = UNREACHABLE;
    for (const grid of grids) {
      const size = gridSize(grid);
      for (let to = 0; to < locations.length; to++) {
        if (to !== from) nearest = Math.min(nearest, readCell(grid, size, location, locations[to]!));
      }
    }
    total += serviceSeconds + (nearest < UNREACHABLE ? nearest : 0);
  }
  return total;
}
