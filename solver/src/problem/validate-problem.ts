import { ItemCheck, isRecord } from './item-check';
import { type Job, MAX_STOPS, type Problem, type Vehicle, type Visit } from './problem';
import { stopKey } from './rules';
import { validateMatrices } from './validate-matrices';

const MAX_VEHICLES = 5000;
const MAX_PRIORITY = 1e9;
const MAX_FIXED_COST = 1e12;

/** Throws a `ProblemError` that names the first item at fault. Size is checked before anything is read. */
export function validateProblem(problem: Problem): void {
  validateSize(problem);
  const check = new ItemCheck('problem');
  check.oneOf('objective', problem.objective, ['time', 'distance']);
  check.number('balance', problem.balance, 0, 1);
  const lastLocation = validateMatrices(problem) - 1;
  const jobs = indexById('job', problem.jobs);
  const vehicles = indexById('vehicle', problem.vehicles);
  for (const job of problem.jobs) validateJob(job, lastLocation, vehicles);
  const frozenOn = new Map<string, string>();
  for (const vehicle of problem.vehicles) {
    validateVehicle(vehicle, lastLocation, Object.keys(problem.matrices));
    validateFrozen(vehicle, jobs, frozenOn);
  }
}

/** The checks that need no more than counting. */
export function validateSize(problem: Problem): void {
  const check = new ItemCheck('problem');
  if (!isRecord(problem)) check.fail('must be an object');
  if (!Array.isArray(problem.jobs)) check.fail('jobs must be a list');
  validateStopCount(problem.jobs.reduce((count, job) => count + (job?.pickup ? 2 : 1), 0));
  if (!Array.isArray(problem.vehicles) || problem.vehicles.length === 0) check.fail('has no vehicles');
  if (problem.vehicles.length > MAX_VEHICLES) {
    check.fail(`has ${problem.vehicles.length} vehicles; the most is ${MAX_VEHICLES}`);
  }
}

export function validateStopCount(stopCount: number): void {
  if (stopCount > MAX_STOPS)
    new ItemCheck('problem').fail(`has ${stopCount} stops; the most is ${MAX_STOPS}`);
}

function indexById<Item extends { id: string }>(noun: string, items: readonly Item[]): Map<string, Item> {
  const byId = new Map<string, Item>();
  for (const [index, item] of items.entries()) {
    if (typeof item?.id !== 'string' || item.id === '')
      new ItemCheck(`${noun} at index ${index}`).fail('has no id');
    if (byId.has(item.id)) new ItemCheck(`${noun} "${item.id}"`).fail('appears twice');
    byId.set(item.id, item);
  }
  return byId;
}

function validateVisit(check: ItemCheck, prefix: string, visit: Visit, lastLocation: number): void {
  check.required(`${prefix}location`, visit.location);
  check.whole(`${prefix}location`, visit.location, lastLocation);
  check.window(`${prefix}window`, visit.window);
  check.whole(`${prefix}serviceSeconds`, visit.serviceSeconds);
}

function validateJob(job: Job, lastLocation: number, vehicles: ReadonlyMap<string, Vehicle>): void {
  const check = new ItemCheck(`job "${job.id}"`);
  validateVisit(check, '', job, lastLocation);
  check.oneOf('kind', job.kind, ['delivery', 'collection']);
  check.record('pickup', job.pickup);
  if (job.pickup) validateVisit(check, 'pickup.', job.pickup, lastLocation);
  if (job.pickup && job.kind === 'collection') check.fail('a collection cannot have a pick-up leg');
  check.load('load', job.load);
  check.number('priority', job.priority, -MAX_PRIORITY, MAX_PRIORITY);
  check.text('zone', job.zone);
  check.text('group', job.group);
  check.texts('tags', job.tags);
  if (job.lockedTo !== undefined && !vehicles.has(job.lockedTo)) {
    check.fail(`is locked to the unknown vehicle "${job.lockedTo}"`);
  }
}

function validateVehicle(vehicle: Vehicle, lastLocation: number, modes: readonly string[]): void {
  const check = new ItemCheck(`vehicle "${vehicle.id}"`);
  if (modes.length > 1) check.required('mode', vehicle.mode);
  check.oneOf('mode', vehicle.mode, modes);
  check.whole('start', vehicle.start, lastLocation);
  check.whole('end', vehicle.end, lastLocation);
  check.window('shift', vehicle.shift);
  check.oneOf('departsAtShiftStart', vehicle.departsAtShiftStart, [true, false]);
  check.whole('maxDurationSeconds', vehicle.maxDurationSeconds);
  check.load('capacity', vehicle.capacity);
  check.whole('maxStops', vehicle.maxStops);
  check.number('fixedCost', vehicle.fixedCost, 0, MAX_FIXED_COST);
  for (const field of ['zones', 'groups', 'tags'] as const) check.texts(field, vehicle[field]);
  check.record('break', vehicle.break);
  if (!vehicle.break) return;
  const { window, durationSeconds } = vehicle.break;
  check.required('break.window', window);
  check.window('break.window', window);
  check.required('break.durationSeconds', durationSeconds);
  check.whole('break.durationSeconds', durationSeconds);
  if (durationSeconds > window.toSeconds - window.fromSeconds)
    check.fail('the break is longer than its window');
}

function validateFrozen(
  vehicle: Vehicle,
  jobs: ReadonlyMap<string, Job>,
  frozenOn: Map<string, string>,
): void {
  if (vehicle.frozen === undefined) return;
  const check: ItemCheck = new ItemCheck(`vehicle "${vehicle.id}"`);
  if (!Array.isArray(vehicle.frozen)) check.fail('frozen must be a list');
  for (const stop of vehicle.frozen) {
    const job = jobs.get(stop?.jobId);
    const subject = `frozen job "${stop?.jobId}"`;
    if (!job) check.fail(`${subject} is unknown`);
    if (stop.pickup && !job.pickup) check.fail(`${subject} has no pick-up leg`);
    if (frozenOn.has(stopKey(stop))) check.fail(`${subject} is frozen twice`);
    if ((job.lockedTo ?? vehicle.id) !== vehicle.id) check.fail(`${subject} is locked to "${job.lockedTo}"`);
    if (job.pickup && !stop.pickup && frozenOn.get(stopKey({ jobId: job.id, pickup: true })) !== vehicle.id) {
      check.fail(`${subject} is dropped before it is picked up`);
    }
    frozenOn.set(stopKey(stop), vehicle.id);
  }
}
