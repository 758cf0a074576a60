import { type Balance, balanceOf } from '../problem/balance';
import type { Job, Problem, StopRef, Vehicle, Visit } from '../problem/problem';
import { ProblemError } from '../problem/problem-error';
import { dimensionsOf, locksOf, visitOf } from '../problem/rules';

export interface JobStop {
  ref: StopRef;
  job: Job;
  visit: Visit;
}

/** Look-ups by id into a valid problem. */
export class ProblemIndex {
  readonly locks: ReadonlyMap<string, string>;
  readonly dimensions: readonly string[];
  readonly balance: Balance;
  private readonly jobs: ReadonlyMap<string, Job>;
  private readonly vehicles: ReadonlyMap<string, Vehicle>;

  constructor(readonly problem: Problem) {
    this.locks = locksOf(problem);
    this.dimensions = dimensionsOf(problem);
    this.balance = balanceOf(problem);
    this.jobs = new Map(problem.jobs.map((job) => [job.id, job]));
    this.vehicles = new Map(problem.vehicles.map((vehicle) => [vehicle.id, vehicle]));
  }

  vehicle(vehicleId: string): Vehicle {
    const vehicle = this.vehicles.get(vehicleId);
    if (!vehicle) throw new ProblemError(`vehicle "${vehicleId}"`, 'is not in the problem');
    return vehicle;
  }

  stop({ jobId, pickup }: StopRef): JobStop {
    const job = this.jobs.get(jobId);
    if (!job) throw new ProblemError(`job "${jobId}"`, 'is not in the problem');
    if (pickup && !job.pickup) throw new ProblemError(`job "${jobId}"`, 'has no pick-up leg');
    const ref = pickup ? { jobId, pickup: true } : { jobId };
    return { ref, job, visit: visitOf(job, ref) };
  }
}
