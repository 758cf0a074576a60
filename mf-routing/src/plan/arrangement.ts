import { isLocated, type PlanJob, type PlanRoute, type UnplannedJob } from '@kerbside/domain/routing/plan';
import type { RoutePlan } from '../generated/endpoints';
import { keyOf } from './stop-key';

/** What a dispatcher changes by hand, and can undo. */
export interface Arrangement {
  routes: readonly PlanRoute[];
  /** Taken out of the plan, and not deleted from the jobs table. */
  deletedIds: readonly string[];
  /** Those that the saved plan does not have yet. */
  addedJobs: readonly PlanJob[];
}

/** One plan, or two single routes between which jobs are being transferred. */
export type Plans = readonly [RoutePlan] | readonly [RoutePlan, RoutePlan];

export const plannedIds = (routes: readonly PlanRoute[]): Set<string> =>
  new Set(routes.flatMap(({ stops }) => stops.map(({ job_id }) => job_id)));

export function arrangementOf(plans: Plans): Arrangement {
  const routes = plans.flatMap((plan) => plan.routes);
  const planned = plannedIds(routes);
  const deletedIds = new Set(plans.flatMap((plan) => plan.removed_job_ids));
  return { routes, deletedIds: [...deletedIds].filter((id) => !planned.has(id)), addedJobs: [] };
}

/** The same for two arrangements only when saving one over the other would change nothing. */
export function signatureOf({ routes, deletedIds, addedJobs }: Arrangement): string {
  const orders = routes.map(({ locked, stops }) => [
    locked,
    stops.map((stop) => keyOf(stop) + (stop.locked ? '!' : '')),
  ]);
  return JSON.stringify([orders, deletedIds.toSorted(), addedJobs.map(({ id }) => id)]);
}

export function withDeleted(arrangement: Arrangement, ids: readonly string[]): Arrangement {
  const { deletedIds, addedJobs } = arrangement;
  const isAdded = (id: string) => addedJobs.some((job) => job.id === id);
  return {
    ...arrangement,
    deletedIds: [...new Set([...deletedIds, ...ids.filter((id) => !isAdded(id))])],
    addedJobs: addedJobs.filter(({ id }) => !ids.includes(id)),
  };
}

export function withRestored(arrangement: Arrangement, ids: readonly string[]): Arrangement {
  return { ...arrangement, deletedIds: arrangement.deletedIds.filter((id) => !ids.includes(id)) };
}

export function withLockedStops(
  arrangement: Arrangement,
  keys: readonly string[],
  locked: boolean,
): Arrangement {
  const routes = arrangement.routes.map((route) =>
    route.stops.some((stop) => keys.includes(keyOf(stop)))
      ? {
          ...route,
          stops: route.stops.map((stop) => (keys.includes(keyOf(stop)) ? { ...stop, locked } : stop)),
        }
      : route,
  );
  return { ...arrangement, routes };
}

export function withLockedRoute(arrangement: Arrangement, vehicleId: string, locked: boolean): Arrangement {
  const routes = arrangement.routes.map((route) =>
    route.vehicle_id === vehicleId ? { ...route, locked } : route,
  );
  return { ...arrangement, routes };
}

/** The jobs that are neither on a route nor deleted, each with the optimiser's reason if it gave one. */
export function listUnplanned(
  plans: Plans,
  jobs: ReadonlyMap<string, PlanJob>,
  { routes, deletedIds }: Arrangement,
) {
  const elsewhere = new Set([...plannedIds(routes), ...deletedIds]);
  const reasons = new Map(plans.flatMap((plan) => plan.unplanned.map((entry) => [entry.job_id, entry])));
  return [...jobs.values()].flatMap((job): UnplannedJob | [] => {
    if (elsewhere.has(job.id)) return [];
    const reason = isLocated(job) ? 'not_planned' : 'no_location';
    return reasons.get(job.id) ?? { job_id: job.id, reason, even_alone: false };
  });
}

/** What to send to make one of the plans match the arrangement. */
export function editsFor(plan: RoutePlan, { routes, deletedIds, addedJobs }: Arrangement) {
  // Only single routes are open in pairs. A group has every route, even one that a colleague has since taken off it.
  const own = routes.filter(
    ({ vehicle_id }) => plan.kind === 'fleet' || vehicle_id === plan.routes[0]?.vehicle_id,
  );
  const [planned, elsewhere] = [plannedIds(own), plannedIds(routes.filter((route) => !own.includes(route)))];
  const known = plan.jobs.map(({ id }) => id);
  return {
    version: plan.version,
    routes: own.map(({ vehicle_id, locked, stops }) => ({ vehicle_id, locked, stops })),
    add_job_ids: addedJobs
      .map(({ id }) => id)
      .filter((id) => !known.includes(id) && !planned.has(id) && !elsewhere.has(id)),
    removed_job_ids: known.filter((id) => deletedIds.includes(id)),
    forget_job_ids: known.filter((id) => elsewhere.has(id) && !planned.has(id)),
  };
}
