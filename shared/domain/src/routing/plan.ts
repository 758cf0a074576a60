import type { JobType } from '../jobs/job-status';
import type { LatLng } from '../positions/distance';
import type { VehicleMode } from '../roads/vehicle-modes';
import type { RouteProblem } from './route-problems';

/** One driver's route, or a route group for several. */
export const PLAN_KINDS = ['single', 'fleet'] as const;
export type PlanKind = (typeof PLAN_KINDS)[number];

/** A `draft` has never been optimised. A plan that is `failed` keeps the routes that it had before. */
export const PLAN_STATUSES = ['draft', 'planning', 'planned', 'failed'] as const;
export type PlanStatus = (typeof PLAN_STATUSES)[number];

export const PLANNING_STAGES = ['queued', 'geocoding', 'distances', 'optimising'] as const;
export type PlanningStage = (typeof PLANNING_STAGES)[number];

/** How a route went to the jobs table. Only `release` also turns Info Received into In Progress. */
export const SEND_MODES = ['without_driver', 'with_driver', 'release'] as const;
export type SendMode = (typeof SEND_MODES)[number];

export const UNPLANNED_REASONS = [
  'not_planned',
  'no_location',
  'off_road',
  'unreachable',
  'no_vehicle',
  'other_vehicle',
  'capacity',
  'window',
  'shift',
] as const;
export type UnplannedReason = (typeof UNPLANNED_REASONS)[number];

/** What has become of a job since the plan copied it. */
export const JOB_CHANGES = ['changed', 'finished', 'deleted'] as const;
export type JobChange = (typeof JOB_CHANGES)[number];

export const LOAD_UNITS = ['kg', 'm3', 'units'] as const;
export type LoadUnit = (typeof LOAD_UNITS)[number];
export type Load = Record<LoadUnit, number>;

export interface PlanSettings {
  /** The number that a route group's names count from. */
  start_number: number;
  /** At a stop whose job has no service time of its own. */
  service_minutes: number;
  avoid_tolls: boolean;
  /** A job that has a driver stays with them. */
  retain_assignments: boolean;
  /** A vehicle with zones takes no job of another zone. */
  keep_zones: boolean;
  /** Even days, at the price of more driving. */
  balance: boolean;
  /** How long to optimise. Null goes by the number of stops. */
  search_seconds: number | null;
}

export interface PlanVisit {
  address: string;
  /** Null until the address is geocoded. */
  place: LatLng | null;
  window_from: string | null;
  window_to: string | null;
}

/** A plan's copy of what planning depends on. */
export interface PlanJob extends PlanVisit {
  id: string;
  do_number: string;
  type: JobType;
  recipient: string | null;
  service_minutes: number | null;
  load: Load;
  /** 1 is the most important. */
  priority: number | null;
  zone: string | null;
  group_id: string | null;
  contractor_group_id: string | null;
  /** Only while the parcel has yet to be fetched. */
  pick_up: PlanVisit | null;
  /** Where the jobs table has it, whatever the plan says. */
  vehicle_id: string | null;
  job_sequence: number | null;
}

export interface PlanStop {
  job_id: string;
  /** The job's pick-up, which comes before its own stop on the same route. */
  pickup?: boolean;
  /** It stays with its vehicle. Locked stops at the start of a route also keep their places. */
  locked?: boolean;
}

/** A copy of a depot, or any other place. */
export interface RouteEnd extends LatLng {
  depot_id: string | null;
  name: string;
  address: string;
}

/** What a dispatcher may set for a route. Times are HH:MM. */
export interface RouteSetup {
  name: string;
  mode: VehicleMode;
  max_speed_kph: number | null;
  considers_traffic: boolean;
  start: RouteEnd;
  /** Null finishes at the last stop. */
  end: RouteEnd | null;
  work_from: string;
  work_to: string;
  break_from: string | null;
  break_to: string | null;
  break_minutes: number | null;
  capacity_kg: number | null;
  capacity_m3: number | null;
  capacity_units: number | null;
}

/** Seconds count from midnight. */
export interface StopTimes {
  /** The leg that leads here. */
  drive_seconds: number;
  distance_meters: number;
  arrival_seconds: number;
  wait_seconds: number;
  departure_seconds: number;
}

export interface RouteTimes {
  start_seconds: number;
  end_seconds: number;
  drive_seconds: number;
  service_seconds: number;
  wait_seconds: number;
  distance_meters: number;
  /** The most that is on board at once. */
  load: Load;
  break: { before_stop: number; start_seconds: number; end_seconds: number } | null;
  /** One for each of the route's stops. */
  stops: StopTimes[];
  problems: RouteProblem[];
}

/** One vehicle's part in a plan. An idle vehicle's has no stops. */
export interface PlanRoute extends RouteSetup {
  vehicle_id: string;
  vehicle_name: string;
  zones: string[];
  group_ids: string[];
  contractor_group_id: string | null;
  /** Optimising leaves it exactly as it is. */
  locked: boolean;
  stops: PlanStop[];
  /** Null with no stops, or from edits saved for a run until that run or the next save times them. */
  times: RouteTimes | null;
  sent: SendMode | null;
  /** Whether it differs from what was sent. */
  is_edited: boolean;
}

export interface UnplannedJob {
  job_id: string;
  reason: UnplannedReason;
  /** It would not fit even as the only job, so moving others cannot help. */
  even_alone: boolean;
}

/** All that timing or optimising needs, besides travel. */
export interface PlanContent {
  settings: PlanSettings;
  routes: PlanRoute[];
  jobs: PlanJob[];
}

export function defaultRouteName(
  { kind, name, settings }: { kind: PlanKind; name: string; settings: Pick<PlanSettings, 'start_number'> },
  index: number,
): string {
  return kind === 'single' ? name : `${name} ${settings.start_number + index}`;
}

export function stopsOfJob({ id, pick_up }: PlanJob): PlanStop[] {
  return pick_up ? [{ job_id: id, pickup: true }, { job_id: id }] : [{ job_id: id }];
}

export function visitOf(job: PlanJob, stop: PlanStop): PlanVisit {
  return (stop.pickup && job.pick_up) || job;
}

export function isLocated(job: PlanJob): boolean {
  return job.place !== null && job.pick_up?.place !== null;
}

/** The places that a route passes through, with its start and its end. */
export function routePoints(
  { start, end, stops }: Pick<PlanRoute, 'start' | 'end' | 'stops'>,
  jobs: ReadonlyMap<string, PlanJob>,
): LatLng[] {
  const places = stops.flatMap((stop) => {
    const job = jobs.get(stop.job_id);
    return (job && visitOf(job, stop).place) ?? [];
  });
  return [start, ...places, ...(end ? [end] : [])].map(({ lat, lng }) => ({ lat, lng }));
}
