import { groupBy } from '@kerbside/domain/lists/group-by';
import type { RoadNotice, RoadSource } from '@kerbside/domain/roads/road-source';
import { secondsOfDay } from '@kerbside/domain/roads/traffic';
import type { TravelProfile } from '@kerbside/domain/roads/vehicle-modes';
import type { PlanContent, PlanRoute, PlanSettings } from '@kerbside/domain/routing/plan';
import { createRouteTimer } from '@kerbside/domain/routing/time-routes';
import { placesOf, type Travel, travelKey } from '@kerbside/domain/routing/travel';
import { createEvaluator } from '@kerbside/solver/evaluate';
import type { Services } from '../../platform/services';
import { readSettings } from '../../platform/settings/settings';
import type { Watch } from '../roads/road-engine';
import { roadMatrix } from '../roads/road-matrix';
import { trafficSettings } from '../roads/traffic-settings';
import { plannedIds } from './revise-plan';
import type { Plan } from './tables';

export interface PlanTravel extends Travel {
  /** `estimate` as soon as one table is. */
  source: RoadSource | null;
  notice: RoadNotice | null;
  /** The keys of the places that are far from any road, for every kind of vehicle. */
  offRoad: Set<string>;
}

export function profileOf({ mode, max_speed_kph }: PlanRoute, { avoid_tolls }: PlanSettings): TravelProfile {
  return { mode, maxSpeedKph: max_speed_kph ?? undefined, avoidTolls: avoid_tolls };
}

/**
 * The travel between all the places of these routes and jobs. A plan keeps none of its own: after the first time it
 * comes from the roads' cache. Call it outside a transaction.
 */
export async function loadTravel(
  services: Services,
  organisationId: string,
  { settings, routes, jobs }: PlanContent,
  { signal, onProgress }: Watch = {},
): Promise<PlanTravel> {
  const places = placesOf(routes, jobs);
  const [keys, points] = [[...places.keys()], [...places.values()]];
  const { periods } = routes.some((route) => route.considers_traffic)
    ? await services.inTenant(organisationId, (tx) => readSettings(tx, trafficSettings))
    : { periods: [] };
  const kinds = [...groupBy(routes, travelKey).values()];
  const travel: PlanTravel = { places: keys, tables: [], source: null, notice: null, offRoad: new Set() };

  for (const [index, alike] of kinds.entries()) {
    const route = alike[0] as PlanRoute;
    const shift = { fromSeconds: secondsOfDay(route.work_from), toSeconds: secondsOfDay(route.work_to) };
    const { seconds, meters, source, notice, problems } = await roadMatrix(services, {
      ...{ organisationId, points, signal },
      profile: profileOf(route, settings),
      traffic: route.considers_traffic ? { periods, ...shift } : undefined,
      onProgress: (share) => onProgress?.((index + share) / kinds.length),
    });
    travel.tables.push({ vehicle_ids: alike.map(({ vehicle_id }) => vehicle_id), seconds, meters });
    if (travel.source !== 'estimate') Object.assign(travel, { source, notice: notice ?? travel.notice });
    const offRoad = problems.flatMap((each) => (each.problem === 'off_road' && keys[each.index]) || []);
    travel.offRoad = new Set(offRoad.filter((key) => index === 0 || travel.offRoad.has(key)));
  }
  return travel;
}

const isUntimed = ({ stops, times }: PlanRoute) => stops.length > 0 && !times;

export function withTimes(plan: Plan, travel: Travel): Plan {
  const time = createRouteTimer(createEvaluator, plan, travel);
  const routes = plan.routes.map((route) =>
    isUntimed(route) ? { ...route, times: time(route.vehicle_id, route.stops) } : route,
  );
  return { ...plan, routes };
}

/** Loads only the travel that those routes need. Call it outside a transaction. */
export async function timeUntimedRoutes(
  services: Services,
  organisationId: string,
  plan: Plan,
): Promise<Plan> {
  const routes = plan.routes.filter(isUntimed);
  if (routes.length === 0) return plan;
  const ids = plannedIds(routes);
  const jobs = plan.jobs.filter(({ id }) => ids.has(id));
  const travel = await loadTravel(services, organisationId, { ...plan, routes, jobs });
  const { source, notice } = plan.source && travel.source !== 'estimate' ? plan : travel;
  return withTimes({ ...plan, source, notice }, travel);
}
