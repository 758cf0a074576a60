import type { EligibilityRule } from './plan';
import type { Job, Problem, StopRef, Vehicle, Visit } from './problem';

const UNITS_PER_AMOUNT = 1e6;

/** Loads are summed as whole millionths, so that 0.1 + 0.2 fits a capacity of 0.3. */
export function toUnits(amount: number): number {
  return Math.round(amount * UNITS_PER_AMOUNT);
}

export function fromUnits(units: number): number {
  return units / UNITS_PER_AMOUNT;
}

/** The dimension's amount, unless the load does not name it. Safe for names such as `constructor`. */
export function amountOf(load: Job['load'], dimension: string): number | undefined {
  return load && Object.hasOwn(load, dimension) ? load[dimension] : undefined;
}

export function dimensionsOf(problem: Problem): string[] {
  return [...new Set(problem.jobs.flatMap((job) => Object.keys(job.load ?? {})))];
}

export function stopsOf(job: Job): StopRef[] {
  return job.pickup ? [{ jobId: job.id, pickup: true }, { jobId: job.id }] : [{ jobId: job.id }];
}

export function visitOf(job: Job, stop: StopRef): Visit {
  return stop.pickup && job.pickup ? job.pickup : job;
}

export function stopKey(stop: StopRef): string {
  return `${stop.pickup ? 'pickup' : 'main'} ${stop.jobId}`;
}

export function isOnBoardAtStart(job: Job): boolean {
  return job.kind !== 'collection' && !job.pickup;
}

export function takesOnBoard(job: Job, stop: StopRef): boolean {
  return job.kind === 'collection' || stop.pickup === true;
}

/** The vehicle of each job that is locked or frozen. */
export function locksOf(problem: Problem): Map<string, string> {
  const locks = new Map<string, string>();
  for (const job of problem.jobs) if (job.lockedTo !== undefined) locks.set(job.id, job.lockedTo);
  for (const vehicle of problem.vehicles) {
    for (const stop of vehicle.frozen ?? []) locks.set(stop.jobId, vehicle.id);
  }
  return locks;
}

/** Makes a test that names the rule by which the vehicle may not serve a job, if there is one. */
export function eligibilityOf(vehicle: Vehicle, locks: ReadonlyMap<string, string>) {
  const tags = new Set(vehicle.tags);
  return (job: Job): EligibilityRule | undefined => {
    const lock = locks.get(job.id);
    if (lock !== undefined) return lock === vehicle.id ? undefined : 'lock';
    if (job.zone !== undefined && vehicle.zones?.includes(job.zone) === false) return 'zone';
    if (job.group !== undefined && vehicle.groups?.includes(job.group) === false) return 'group';
    return job.tags?.some((tag) => !tags.has(tag)) ? 'tags' : undefined;
  };
}

/** When the break may start. A shift that begins too late for it has none. */
export function breakOf(vehicle: Vehicle) {
  if (!vehicle.break || vehicle.break.durationSeconds === 0) return undefined;
  const { window, durationSeconds } = vehicle.break;
  const earliestSeconds = Math.max(window.fromSeconds, vehicle.shift?.fromSeconds ?? 0);
  const latestSeconds = window.toSeconds - durationSeconds;
  return earliestSeconds <= latestSeconds ? { earliestSeconds, latestSeconds, durationSeconds } : undefined;
}
