import type { LatLng } from '../positions/distance';
import { secondsOfDay } from '../roads/traffic';
import { ROUTING_LIMITS } from './limits';
import {
  LOAD_UNITS,
  type PlanContent,
  type PlanJob,
  type PlanRoute,
  type PlanStop,
  type PlanVisit,
} from './plan';
import { placeKey, type Travel } from './travel';

const END_OF_DAY = '23:59';
/** Above any priority number that a job can have. */
const PRIORITY_CEILING = 10_000_000;
const MAX_AMOUNT = 1e9;

const toWindow = (from: string, to: string) => ({
  fromSeconds: secondsOfDay(from),
  toSeconds: secondsOfDay(to),
});

function windowOf({ window_from, window_to }: PlanVisit) {
  if (!window_from && !window_to) return undefined;
  const from = window_from ?? '00:00';
  // No route runs past midnight, so a window that does ends with the day.
  return toWindow(from, window_to && window_to >= from ? window_to : END_OF_DAY);
}

function toVehicle(route: PlanRoute, keepsZones: boolean) {
  const { break_from, break_to, break_minutes, zones, group_ids, contractor_group_id } = route;
  const limits = LOAD_UNITS.flatMap((unit): [string, number][] => {
    const limit = route[`capacity_${unit}`];
    return limit === null ? [] : [[unit, limit]];
  });
  return {
    id: route.vehicle_id,
    shift: toWindow(route.work_from, route.work_to),
    break:
      break_from && break_to && break_minutes
        ? { window: toWindow(break_from, break_to), durationSeconds: break_minutes * 60 }
        : undefined,
    capacity: Object.fromEntries(limits),
    maxStops: ROUTING_LIMITS.routeStops,
    zones: keepsZones && zones.length > 0 ? zones.map((zone) => zone.toLowerCase()) : undefined,
    groups: group_ids.length > 0 ? group_ids : undefined,
    tags: contractor_group_id ? [contractor_group_id] : [],
  };
}

function toJob(job: PlanJob) {
  const amounts = LOAD_UNITS.filter((unit) => job.load[unit] > 0);
  return {
    id: job.id,
    // A collection with a pick-up is carried from one place to another, like a delivery with one.
    kind: job.type === 'Collection' && !job.pick_up ? ('collection' as const) : ('delivery' as const),
    load: Object.fromEntries(amounts.map((unit) => [unit, Math.min(MAX_AMOUNT, job.load[unit])])),
    priority: job.priority ? PRIORITY_CEILING - job.priority : 0,
    zone: job.zone?.toLowerCase(),
    group: job.group_id ?? undefined,
    tags: job.contractor_group_id ? [job.contractor_group_id] : undefined,
  };
}

/**
 * A plan as the solver's `Problem`, with no locks. Routes and jobs whose places the travel lacks are left out, so
 * the travel of a few routes is enough to time those.
 */
export function buildProblem({ settings, routes, jobs }: PlanContent, { places, tables }: Travel) {
  const locations = new Map(places.map((key, index) => [key, index]));
  const locate = (place: LatLng | null) => (place ? locations.get(placeKey(place)) : undefined);
  const modes = new Map(
    tables.flatMap(({ vehicle_ids }, index) => vehicle_ids.map((id) => [id, String(index)])),
  );

  function toVisit(visit: PlanVisit, { service_minutes }: PlanJob) {
    const location = locate(visit.place);
    const serviceSeconds = (service_minutes ?? settings.service_minutes) * 60;
    return location === undefined ? undefined : { location, window: windowOf(visit), serviceSeconds };
  }

  return {
    matrices: Object.fromEntries(
      tables.map(({ seconds, meters }, index) => [String(index), { seconds, meters }]),
    ),
    vehicles: routes.flatMap((route) => {
      const [mode, start, end] = [modes.get(route.vehicle_id), locate(route.start), locate(route.end)];
      if (mode === undefined || start === undefined || (route.end && end === undefined)) return [];
      return { ...toVehicle(route, settings.keep_zones), mode, start, end };
    }),
    jobs: jobs.flatMap((job) => {
      const [visit, pickup] = [toVisit(job, job), job.pick_up ? toVisit(job.pick_up, job) : undefined];
      return visit && (pickup || !job.pick_up) ? { ...toJob(job), ...visit, pickup } : [];
    }),
  };
}

export function toOrder(vehicleId: string, stops: readonly PlanStop[]) {
  return { vehicleId, stops: stops.map(({ job_id, pickup }) => ({ jobId: job_id, pickup })) };
}

export function toStops(stops: readonly { jobId: string; pickup?: boolean }[]): PlanStop[] {
  return stops.map(({ jobId, pickup }) => (pickup ? { job_id: jobId, pickup } : { job_id: jobId }));
}
