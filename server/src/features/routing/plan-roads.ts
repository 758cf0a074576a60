import { ROUTING_LIMITS } from '@kerbside/domain/routing/limits';
import { type PlanStop, routePoints } from '@kerbside/domain/routing/plan';
import { countTravelCells, encodeTravel } from '@kerbside/domain/routing/travel';
import type { Actor } from '../../platform/actor';
import { ApiError, invalidField } from '../../platform/errors';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import { planTrip } from '../roads/plan-trip';
import { loadTravel, profileOf } from './load-travel';
import { jobsById, readPlanningRows, toPlanJob } from './plan-jobs';
import { checkNotPlanning, findPlan } from './plan-store';
import { plannedIds } from './revise-plan';

// What the workbench needs of the roads. Its unsaved routes may name jobs that the plan does not have yet.

function readWithJobs(services: Services, actor: Actor, id: string, jobIds: string[]) {
  return services.inTenant(actor.organisation.id, async (tx) => {
    const plan = await findPlan(tx, actor, id);
    const jobs = jobsById(plan);
    const others = jobIds.filter((jobId) => !jobs.has(jobId));
    for (const row of (await readPlanningRows(tx, actor, others)).values())
      jobs.set(row.id, toPlanJob(row, actor));
    return { plan, jobs };
  });
}

export async function readTravel(
  services: Services,
  actor: Actor,
  id: string,
  { vehicle_ids, job_ids = [] }: { vehicle_ids?: string[]; job_ids?: string[] },
) {
  const { plan, jobs: known } = await readWithJobs(services, actor, id, job_ids);
  checkNotPlanning(plan);
  const routes = plan.routes.filter(({ vehicle_id }) => vehicle_ids?.includes(vehicle_id) ?? true);
  // In the order of the routes, in which the tables compress best.
  const ids = new Set([...plannedIds(routes), ...job_ids, ...(vehicle_ids ? [] : known.keys())]);
  const jobs = [...ids].flatMap((jobId) => known.get(jobId) ?? []);
  if (countTravelCells(routes, jobs) > ROUTING_LIMITS.travelCells)
    throw new ApiError('too_large', message('routing.tooMuchTravel'));
  return encodeTravel(await loadTravel(services, actor.organisation.id, { ...plan, routes, jobs }));
}

export async function readLine(
  services: Services,
  actor: Actor,
  id: string,
  { vehicle_id, stops }: { vehicle_id: string; stops?: PlanStop[] },
) {
  const { plan, jobs } = await readWithJobs(services, actor, id, stops?.map(({ job_id }) => job_id) ?? []);
  const route = plan.routes.find((each) => each.vehicle_id === vehicle_id);
  if (!route) throw invalidField('vehicle_id', 'not_found', message('routing.unknownVehicle'));
  const driven = { ...route, stops: stops ?? route.stops };
  if (driven.stops.length === 0) return { source: plan.source ?? 'estimate', legs: [] };
  const trip = await planTrip(services, {
    points: routePoints(driven, jobs),
    profile: profileOf(route, plan.settings),
  });
  return { source: trip.source, legs: trip.legs.map(({ line }) => line) };
}
