import { createEvaluator } from '../evaluate/create-evaluator';
import type { RouteOrder } from '../problem/plan';
import type { Job, Problem, StopRef, Vehicle } from '../problem/problem';

/** Every way to add a job to a route, behind its first `frozenCount` stops. */
export function placements(stops: readonly StopRef[], job: Job, frozenCount: number): StopRef[][] {
  const found: StopRef[][] = [];
  for (let at = frozenCount; at <= stops.length; at++) {
    const withJob = stops.toSpliced(at, 0, { jobId: job.id });
    if (!job.pickup) found.push(withJob);
    for (let pickupAt = frozenCount; job.pickup && pickupAt <= at; pickupAt++) {
      found.push(withJob.toSpliced(pickupAt, 0, { jobId: job.id, pickup: true }));
    }
  }
  return found;
}

/** The frozen stops, and the drop of a job that they pick up and do not drop. */
export function frozenOrder({ id, frozen = [] }: Vehicle): RouteOrder {
  const owed = frozen.filter(
    (stop) => stop.pickup && !frozen.some((other) => other.jobId === stop.jobId && !other.pickup),
  );
  return { vehicleId: id, stops: [...frozen, ...owed.map(({ jobId }) => ({ jobId }))] };
}

/** A number that orders sets of unplanned jobs as the solver must, for up to nine jobs of priority -1 to 2. */
export function lossOf(jobs: readonly Job[]): number {
  return jobs.reduce((sum, job) => sum + 10 ** ((job.priority ?? 0) + 1 + (job.lockedTo ? 4 : 0)), 0);
}

/** Tries every order of every subset on each vehicle, then every way to share the jobs out. */
export function bruteForce(problem: Problem): { loss: number; cost: number } {
  const evaluator = createEvaluator(problem);
  const frozenIds = new Set(problem.vehicles.flatMap(({ frozen = [] }) => frozen.map((stop) => stop.jobId)));
  const jobs = problem.jobs.filter((job) => !frozenIds.has(job.id));

  let costBySet = new Map([[0, 0]]);
  for (const vehicle of problem.vehicles) {
    const own = new Map<number, number>();
    const explore = (stops: readonly StopRef[], set: number, next: number) => {
      const { cost, violations } = evaluator.route({ vehicleId: vehicle.id, stops });
      if (violations.length === 0) keepLeast(own, set, cost);
      for (let n = next; n < jobs.length; n++) {
        for (const longer of placements(stops, jobs[n]!, vehicle.frozen?.length ?? 0))
          explore(longer, set | (1 << n), n + 1);
      }
    };
    explore(frozenOrder(vehicle).stops, 0, 0);
    const combined = new Map<number, number>();
    for (const [set, cost] of costBySet) {
      for (const [ownSet, ownCost] of own)
        if ((set & ownSet) === 0) keepLeast(combined, set | ownSet, cost + ownCost);
    }
    costBySet = combined;
  }
  return [...costBySet]
    .map(([set, cost]) => ({ loss: lossOf(jobs.filter((_, n) => (set & (1 << n)) === 0)), cost }))
    .sort((a, b) => a.loss - b.loss || a.cost - b.cost)[0]!;
}

function keepLeast(costs: Map<number, number>, set: number, cost: number): void {
  costs.set(set, Math.min(cost, costs.get(set) ?? Infinity));
}
