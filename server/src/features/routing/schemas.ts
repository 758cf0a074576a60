import { JOB_TYPES } from '@kerbside/domain/jobs/job-status';
import { ROAD_NOTICES, ROAD_SOURCES } from '@kerbside/domain/roads/road-source';
import { VEHICLE_MODES } from '@kerbside/domain/roads/vehicle-modes';
import {
  JOB_CHANGES,
  LOAD_UNITS,
  PLAN_KINDS,
  PLAN_STATUSES,
  PLANNING_STAGES,
  SEND_MODES,
  UNPLANNED_REASONS,
} from '@kerbside/domain/routing/plan';
import { ROUTE_PROBLEMS } from '@kerbside/domain/routing/route-problems';
import { z } from 'zod';

// What the API answers. The types of the same names in `@kerbside/domain/routing/plan` describe each field.

const [text, number, flag] = [z.string(), z.number(), z.boolean()];
const [optionalText, optionalNumber] = [text.nullable(), number.nullable()];
const point = z.object({ lat: number, lng: number });
const load = z.object({ kg: number, m3: number, units: number });
const totals = { drive_seconds: number, distance_meters: number };

const visit = z.object({
  address: text,
  place: point.nullable(),
  window_from: optionalText,
  window_to: optionalText,
});

const planJobSchema = visit
  .extend({
    id: text,
    do_number: text,
    type: z.enum(JOB_TYPES),
    recipient: optionalText,
    service_minutes: optionalNumber,
    load,
    priority: optionalNumber,
    zone: optionalText,
    group_id: optionalText,
    contractor_group_id: optionalText,
    pick_up: visit.nullable(),
    vehicle_id: optionalText,
    job_sequence: optionalNumber,
  })
  .meta({ id: 'PlanJob' });

const stop = z.object({ job_id: text, pickup: flag.optional(), locked: flag.optional() });
const routeEnd = point.extend({ depot_id: optionalText, name: text, address: text }).meta({ id: 'RouteEnd' });

const routeTimes = z
  .object({
    ...totals,
    start_seconds: number,
    end_seconds: number,
    service_seconds: number,
    wait_seconds: number,
    load,
    break: z.object({ before_stop: number, start_seconds: number, end_seconds: number }).nullable(),
    stops: z.array(
      z.object({ ...totals, arrival_seconds: number, wait_seconds: number, departure_seconds: number }),
    ),
    problems: z.array(
      z.object({
        kind: z.enum(ROUTE_PROBLEMS),
        job_id: optionalText,
        amount: number,
        unit: z.enum(LOAD_UNITS).nullable(),
      }),
    ),
  })
  .meta({ id: 'RouteTimes' });

const routeHead = z.object({
  vehicle_id: text,
  vehicle_name: text,
  name: text,
  locked: flag,
  sent: z.enum(SEND_MODES).nullable(),
  is_edited: flag,
});

const route = routeHead
  .extend({
    mode: z.enum(VEHICLE_MODES),
    max_speed_kph: optionalNumber,
    considers_traffic: flag,
    start: routeEnd,
    end: routeEnd.nullable(),
    work_from: text,
    work_to: text,
    break_from: optionalText,
    break_to: optionalText,
    break_minutes: optionalNumber,
    capacity_kg: optionalNumber,
    capacity_m3: optionalNumber,
    capacity_units: optionalNumber,
    zones: z.array(text),
    group_ids: z.array(text),
    contractor_group_id: optionalText,
    stops: z.array(stop),
    times: routeTimes.nullable(),
  })
  .meta({ id: 'PlanRoute' });

const baseline = z.object({
  ...totals,
  basis: z
    .enum(['rounds', 'list'])
    .describe(
      "The jobs' earlier vehicles and order; or, if they had none, the same vehicles in the order of entry",
    ),
});
export type Baseline = z.infer<typeof baseline>;

const planHead = z.object({
  id: text,
  kind: z.enum(PLAN_KINDS),
  name: text,
  date: text,
  version: number,
  status: z.enum(PLAN_STATUSES),
  failure: optionalText,
  before: baseline.nullable().describe('The driving that the same jobs took before they were optimised'),
  source: z.enum(ROAD_SOURCES).nullable(),
  notice: z.enum(ROAD_NOTICES).nullable(),
  updated_at: text,
  updated_by: text,
});

export const planSchema = planHead
  .extend({
    settings: z.object({
      start_number: number,
      service_minutes: number,
      avoid_tolls: flag,
      retain_assignments: flag,
      keep_zones: flag,
      balance: flag,
      search_seconds: optionalNumber,
    }),
    routes: z.array(route),
    jobs: z.array(planJobSchema),
    unplanned: z.array(z.object({ job_id: text, reason: z.enum(UNPLANNED_REASONS), even_alone: flag })),
    removed_job_ids: z.array(text).describe('Still among its jobs, so that they can be restored'),
    job_changes: z.array(z.object({ job_id: text, change: z.enum(JOB_CHANGES) })),
    started_vehicle_ids: z
      .array(text)
      .describe('Those whose routes hold finished jobs, and can no longer change'),
  })
  .meta({ id: 'RoutePlan' });
export type PlanView = z.infer<typeof planSchema>;

export const planSummarySchema = planHead
  .extend({
    unplanned_count: number,
    routes: z.array(
      routeHead.extend({
        ...totals,
        stop_count: number,
        problem_count: number,
        moved_count: number.describe('Jobs that were sent to its driver, who no longer has them that day'),
        start_seconds: optionalNumber,
        end_seconds: optionalNumber,
      }),
    ),
  })
  .meta({ id: 'RoutePlanSummary' });

const bestSoFar = z.object({
  ...totals,
  unplanned_count: number,
  routes: z.array(z.object({ vehicle_id: text, stops: z.array(stop.extend(point.shape)) })),
});
export type BestSoFar = z.infer<typeof bestSoFar>;

export const progressSchema = z
  .object({
    status: z.enum(PLAN_STATUSES),
    stage: z.enum(PLANNING_STAGES).nullable().describe('Null unless it is planning'),
    share: number.describe('Of the stage, from 0 to 1'),
    is_stopping: flag,
    best: bestSoFar.nullable().describe('The routes that are being optimised, without the locked ones'),
  })
  .meta({ id: 'RoutePlanProgress' });

export const surveySchema = z.object({
  job_count: number,
  stop_count: number,
  load,
  unassigned_count: number,
  vehicle_ids: z.array(text),
  unlocated_count: number.describe('Those that cannot be geocoded'),
  left_out_count: number.describe('Those that are finished or on hold, which the other figures leave out'),
  other_date_count: number,
});

export const travelSchema = z.object({
  places: z.array(text),
  tables: z.array(z.object({ vehicle_ids: z.array(text), seconds: text, meters: text })),
});

export const lineSchema = z.object({ source: z.enum(ROAD_SOURCES), legs: z.array(z.array(point)) });

export const lookUpSchema = z.object({
  jobs: z.array(planJobSchema),
  refused: z.array(z.object({ do_number: text, message: text })),
});

export const sentSchema = z.object({
  plan: planSchema,
  done_count: number,
  unreleased_count: number.describe('Those of them that a release left off the phones'),
  refused: z.array(z.object({ job_id: text, do_number: text, change: z.enum(JOB_CHANGES), message: text })),
});
export type RefusedJob = z.infer<typeof sentSchema>['refused'][number];
