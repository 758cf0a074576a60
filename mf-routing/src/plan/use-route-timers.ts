import { ROUTING_LIMITS } from '@kerbside/domain/routing/limits';
import type { PlanJob, PlanRoute } from '@kerbside/domain/routing/plan';
import { createRouteTimer, type RouteTimer } from '@kerbside/domain/routing/time-routes';
import { countTravelCells, decodeTravel } from '@kerbside/domain/routing/travel';
import { createEvaluator } from '@kerbside/solver/evaluate';
import { useMemo } from 'react';
import { type RoutePlan, useGetRoutePlanTravelMutation } from '../generated/endpoints';
import type { DraftState } from './use-draft';

const MOST_KEPT = 40;

interface Loaded {
  vehicleIds: ReadonlySet<string>;
  jobIds: ReadonlySet<string>;
  timer: Promise<RouteTimer>;
}

export const ownerOf = (plans: DraftState['base'], vehicleId: string): RoutePlan =>
  plans.find(({ routes }) => routes.some(({ vehicle_id }) => vehicle_id === vehicleId)) ?? plans[0];

export const hasSmallTravel = ({ routes, jobs }: Pick<RoutePlan, 'routes' | 'jobs'>): boolean =>
  countTravelCells(routes, jobs) <= ROUTING_LIMITS.travelCells;

/**
 * Gives the solver's evaluator for a route and some jobs. A plan of up to about 1,500 places fetches all of its
 * travel once; a larger one fetches each route's when a move first touches it.
 */
export function useRouteTimers({ base, epoch }: DraftState) {
  const [getTravel] = useGetRoutePlanTravelMutation();
  const loaded = useMemo(() => new Set<Loaded>(), [epoch]);

  function load(vehicleId: string, needed: readonly PlanJob[]): Loaded {
    const plan = ownerOf(base, vehicleId);
    const known = new Set(plan.jobs.map(({ id }) => id));
    const others = needed.filter(({ id }) => !known.has(id));
    const whole = { routes: plan.routes, jobs: [...plan.jobs, ...others] };
    const isWhole = hasSmallTravel(whole);
    const { routes, jobs } = isWhole
      ? whole
      : { routes: plan.routes.filter(({ vehicle_id }) => vehicle_id === vehicleId), jobs: [...needed] };
    const data = {
      vehicle_ids: isWhole ? undefined : [vehicleId],
      job_ids: (isWhole ? others : needed).map(({ id }) => id),
    };
    const entry = {
      vehicleIds: new Set(routes.map(({ vehicle_id }) => vehicle_id)),
      jobIds: new Set(jobs.map(({ id }) => id)),
      timer: getTravel({ id: plan.id, body: { data } })
        .unwrap()
        .then((reply) =>
          createRouteTimer(createEvaluator, { ...plan, routes, jobs }, decodeTravel(reply.data)),
        ),
    };
    entry.timer.catch(() => loaded.delete(entry));
    for (const old of [...loaded].slice(0, isWhole ? 0 : -MOST_KEPT)) loaded.delete(old);
    loaded.add(entry);
    return entry;
  }

  return ({ vehicle_id }: PlanRoute, needed: readonly PlanJob[]): Promise<RouteTimer> => {
    const covers = ({ vehicleIds, jobIds }: Loaded) =>
      vehicleIds.has(vehicle_id) && needed.every(({ id }) => jobIds.has(id));
    return ([...loaded].find(covers) ?? load(vehicle_id, needed)).timer;
  };
}
