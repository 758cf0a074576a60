import { estimateTravel } from '@kerbside/domain/roads/estimate-travel';
import { type PlanContent, type PlanJob, type PlanRoute, stopsOfJob } from '@kerbside/domain/routing/plan';
import { createRouteTimer } from '@kerbside/domain/routing/time-routes';
import { placesOf, type Travel } from '@kerbside/domain/routing/travel';
import { createEvaluator } from '@kerbside/solver/evaluate';
import type { RoutePlan } from '../generated/endpoints';

export const DAY = '2027-03-04';

const DEPOT = {
  depot_id: 'main-depot',
  name: 'Main depot',
  address: '1 Sample Street',
  lat: 53.8,
  lng: -1.55,
};

/** Job n is n steps east of the depot, unless its fields say otherwise. */
export function makeJob(number: number, fields: Partial<PlanJob> = {}): PlanJob {
  return {
    id: `job-${number}`,
    do_number: `DO-${number}`,
    type: 'Delivery',
    recipient: `Customer ${number}`,
    address: `${number} Sample Road`,
    place: { lat: DEPOT.lat, lng: DEPOT.lng + number * 0.02 },
    load: { kg: 10, m3: 0, units: 0 },
    ...{ window_from: null, window_to: null, service_minutes: null, priority: null, pick_up: null },
    ...{ zone: null, group_id: null, contractor_group_id: null, vehicle_id: null, job_sequence: null },
    ...fields,
  };
}

export function makeRoute(number: number, jobs: PlanJob[], fields: Partial<PlanRoute> = {}): PlanRoute {
  return {
    vehicle_id: `van-${number}`,
    vehicle_name: `Van ${number}`,
    name: `Route ${number}`,
    stops: jobs.flatMap(stopsOfJob),
    ...{ mode: 'car', max_speed_kph: null, considers_traffic: false, start: DEPOT, end: DEPOT },
    ...{ work_from: '08:00', work_to: '17:00', break_from: null, break_to: null, break_minutes: null },
    ...{ capacity_kg: 600, capacity_m3: null, capacity_units: null },
    ...{ zones: [], group_ids: [], contractor_group_id: null },
    ...{ locked: false, times: null, sent: null, is_edited: false },
    ...fields,
  };
}

export function travelOf({ routes, jobs }: Pick<PlanContent, 'routes' | 'jobs'>): Travel {
  const places = placesOf(routes, jobs);
  const points = [...places.values()];
  const legs = points.flatMap((from) => points.map((to) => estimateTravel(from, to, { mode: 'car' })));
  const grid = (name: 'seconds' | 'meters') => Int32Array.from(legs, (leg) => leg[name]);
  const vehicle_ids = routes.map(({ vehicle_id }) => vehicle_id);
  return {
    places: [...places.keys()],
    tables: [{ vehicle_ids, seconds: grid('seconds'), meters: grid('meters') }],
  };
}

export const timerOf = (plan: PlanContent) => createRouteTimer(createEvaluator, plan, travelOf(plan));

/** A planned fleet, timed as the server would time it. */
export function makePlan(fields: Pick<RoutePlan, 'routes' | 'jobs'> & Partial<RoutePlan>): RoutePlan {
  const plan: RoutePlan = {
    ...{
      id: 'plan-1',
      kind: 'fleet',
      name: 'Route',
      date: DAY,
      version: 2,
      status: 'planned',
      failure: null,
    },
    ...{ before: null, source: 'estimate', notice: 'no_roads' },
    ...{ updated_at: `${DAY}T06:05:00.000Z`, updated_by: 'Sample Dispatcher' },
    ...{ unplanned: [], removed_job_ids: [], job_changes: [], started_vehicle_ids: [] },
    settings: {
      ...{ start_number: 1, service_minutes: 5, search_seconds: null },
      ...{ avoid_tolls: false, retain_assignments: false, keep_zones: true, balance: false },
    },
    ...fields,
  };
  const time = timerOf(plan);
  const routes = plan.routes.map((route) => ({
    ...route,
    times: route.stops.length > 0 ? time(route.vehicle_id, route.stops) : null,
  }));
  return { ...plan, routes };
}

/** Van 1 has three jobs and Van 2 is nearly full with two. DO-6 weighs too much for either. */
export function smallPlan(fields: Partial<RoutePlan> = {}): RoutePlan {
  const jobs = [10, 10, 100, 10, 10, 900].map((kg, index) =>
    makeJob(index + 1, { load: { kg, m3: 0, units: 0 } }),
  );
  return makePlan({
    jobs,
    routes: [makeRoute(1, jobs.slice(0, 3)), makeRoute(2, jobs.slice(3, 5), { capacity_kg: 50 })],
    unplanned: [{ job_id: 'job-6', reason: 'capacity', even_alone: true }],
    ...fields,
  });
}

/** Each van drives a loop of its own out from the depot. */
export function busyPlan(vanCount: number, stopsEach: number, fields: Partial<RoutePlan> = {}): RoutePlan {
  const loops = Array.from({ length: vanCount }, (_, van) =>
    Array.from({ length: stopsEach }, (_, stop) => {
      const along = (stop + 1) / (stopsEach + 1);
      const angle = (2 * Math.PI * (van + along)) / vanCount;
      const reach = 0.05 * Math.sin(Math.PI * along) + 0.003 * Math.sin(stop * 7 + van);
      const place = {
        lat: DEPOT.lat + reach * Math.sin(angle),
        lng: DEPOT.lng + 1.7 * reach * Math.cos(angle),
      };
      const window =
        stop === stopsEach - 4 && van % 2 === 0 ? { window_from: '13:30', window_to: '15:00' } : {};
      return makeJob(van * stopsEach + stop + 1, { place, ...window });
    }),
  );
  const lost = makeJob(vanCount * stopsEach + 1, { place: null });
  const rest = { break_from: '11:00', break_to: '13:00', break_minutes: 30 };
  return makePlan({
    jobs: [...loops.flat(), lost],
    routes: loops.map((jobs, van) => makeRoute(van + 1, jobs, rest)),
    unplanned: [{ job_id: lost.id, reason: 'no_location', even_alone: true }],
    before: { basis: 'list', drive_seconds: vanCount * 5400, distance_meters: vanCount * 48_000 },
    ...fields,
  });
}
