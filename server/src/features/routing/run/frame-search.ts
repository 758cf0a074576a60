import { buildProblem, toOrder } from '@kerbside/domain/routing/build-problem';
import { isLocated, type PlanJob, type PlanRoute, type UnplannedJob } from '@kerbside/domain/routing/plan';
import type { Travel } from '@kerbside/domain/routing/travel';
import type { Problem } from '@kerbside/solver/evaluate';
import type { Actor } from '../../../platform/actor';
import { anyOf } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { undeletedVehicles } from '../../vehicles/find-vehicles';
import { checkHasJobs } from '../check-plan';
import { isUnderWay, readStanding } from '../plan-jobs';
import { plannedIds, refreshJobs } from '../revise-plan';
import { vehicleFacts } from '../set-up-routes';
import type { Plan } from '../tables';

/** Of the solver's 0 to 1: evens the days out, without the long detours that the last minutes of evenness cost. */
const BALANCE = 0.6;
/** In seconds of driving: enough to keep a van from going out for one stop beside the depot. More lengthens routes. */
const PRICE_OF_A_VEHICLE = 120;

/** What a run may change, and what it may not. */
export interface Search {
  /** With its jobs and vehicles as they are now. */
  plan: Plan;
  /** Those to fill, with the stops that they have so far. */
  routes: PlanRoute[];
  /** Those to place. */
  jobs: PlanJob[];
  /** The only vehicle that may take a job. */
  locks: Map<string, string>;
  /** Those that no route of this search may take. */
  barred: UnplannedJob[];
}

async function readActiveVehicles(tx: TenantTransaction, { routes }: Plan) {
  const ids = routes.map(({ vehicle_id }) => vehicle_id);
  const vehicles = undeletedVehicles(tx)
    .selectAll()
    .where('id', '=', anyOf(ids))
    .where('disabled', '=', false);
  return new Map((await vehicles.execute()).map((vehicle) => [vehicle.id, vehicle]));
}

export async function frameSearch(tx: TenantTransaction, actor: Actor, stored: Plan): Promise<Search> {
  const { rows, started } = await readStanding(tx, actor, stored);
  const vehicles = await readActiveVehicles(tx, stored);
  const settled = plannedIds(stored.routes.filter(({ vehicle_id }) => started.has(vehicle_id)));
  const plan = refreshJobs(
    stored,
    actor,
    rows,
    new Set(stored.jobs.flatMap(({ id }) => (settled.has(id) ? [] : id))),
  );
  checkHasJobs(plan);
  plan.routes = plan.routes.map((route) => {
    if (started.has(route.vehicle_id)) return route;
    const vehicle = vehicles.get(route.vehicle_id);
    return vehicle ? { ...route, ...vehicleFacts(vehicle) } : { ...route, stops: [], times: null };
  });

  const isOpen = ({ vehicle_id, locked }: PlanRoute) =>
    !locked && !started.has(vehicle_id) && vehicles.has(vehicle_id);
  const routes = plan.routes.filter(isOpen);
  const fixed = new Set([
    ...plannedIds(plan.routes.filter((route) => !isOpen(route))),
    ...plan.removed_job_ids,
  ]);
  const free = plan.jobs.filter((job) => !fixed.has(job.id) && isLocated(job));

  const locks = new Map<string, string>();
  const isRetained = plan.kind === 'fleet' && plan.settings.retain_assignments;
  for (const { id, vehicle_id } of free) {
    const row = rows.get(id);
    if (vehicle_id && (isRetained || (row && isUnderWay(row)))) locks.set(id, vehicle_id);
  }
  for (const { stops, vehicle_id } of routes)
    for (const stop of stops) if (stop.locked) locks.set(stop.job_id, vehicle_id);

  const open = new Set(routes.map(({ vehicle_id }) => vehicle_id));
  const hasVehicle = ({ id }: PlanJob) => (locks.has(id) ? open.has(locks.get(id) ?? '') : open.size > 0);
  const barred = free
    .filter((job) => !hasVehicle(job))
    .map(
      ({ id }): UnplannedJob => ({
        job_id: id,
        reason: locks.has(id) ? 'other_vehicle' : 'no_vehicle',
        even_alone: true,
      }),
    );
  return { plan, routes, jobs: free.filter(hasVehicle), locks, barred };
}

export function toProblem(
  { plan: { kind, settings }, routes, jobs, locks }: Search,
  travel: Travel,
): Problem {
  const problem = buildProblem({ settings, routes, jobs }, travel);
  const frozen = new Map(
    routes.map(({ vehicle_id, stops }) => {
      const firstFree = stops.findIndex(({ locked }) => !locked);
      return [vehicle_id, toOrder(vehicle_id, firstFree < 0 ? stops : stops.slice(0, firstFree)).stops];
    }),
  );
  // A single route's jobs are its driver's already, whatever their zone or group.
  const [onlyRoute] = kind === 'single' ? routes : [];
  const isExempt = ({ vehicle_id }: PlanJob) => vehicle_id === onlyRoute?.vehicle_id;
  const exempt = new Set(jobs.filter(isExempt).map(({ id }) => id));
  return {
    matrices: problem.matrices,
    vehicles: problem.vehicles.map((vehicle) => ({
      ...vehicle,
      fixedCost: PRICE_OF_A_VEHICLE,
      frozen: frozen.get(vehicle.id),
    })),
    jobs: problem.jobs.map((job) => ({
      ...job,
      ...(exempt.has(job.id) && { zone: undefined, group: undefined, tags: undefined }),
      lockedTo: locks.get(job.id),
    })),
    balance: settings.balance && routes.length > 1 ? BALANCE : 0,
  };
}
