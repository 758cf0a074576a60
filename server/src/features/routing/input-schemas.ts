import { MAX_SPEED_RANGE_KPH, VEHICLE_MODES } from '@kerbside/domain/roads/vehicle-modes';
import { checkServiceMinutes } from '@kerbside/domain/routing/check-route';
import { ROUTING_LIMITS } from '@kerbside/domain/routing/limits';
import { PLAN_KINDS, SEND_MODES } from '@kerbside/domain/routing/plan';
import { z } from 'zod';
import { dateSchema } from '../../platform/http/date-schema';
import { idSchema } from '../../platform/ids';
import { domainText, message } from '../../platform/messages';
import { selectionSchema } from '../jobs/selection/act-on-selection';

const MAX_CAPACITY = 999_999_999;

export const nameSchema = z.string().trim().max(ROUTING_LIMITS.nameLength);
export const jobIdsSchema = z.array(idSchema).max(ROUTING_LIMITS.planStops);
export const vehicleIdsSchema = z.array(idSchema).max(ROUTING_LIMITS.vehicles);
export const speedSchema = z.int().min(MAX_SPEED_RANGE_KPH.min).max(MAX_SPEED_RANGE_KPH.max);
export const timeSchema = z.string().max(20).describe('HH:MM');
const capacity = z.number().min(0).max(MAX_CAPACITY).nullable();
const version = z.int().describe('The version that the caller saw');
const force = z
  .boolean()
  .optional()
  .describe('Goes ahead despite the objections, which are errors of this field');

export const serviceMinutesSchema = z
  .custom<number>()
  .superRefine((value, context) => {
    for (const { key } of checkServiceMinutes(value))
      context.addIssue({ code: 'custom', message: domainText(key) });
  })
  .meta({ type: 'integer' });

const settingsSchema = z
  .object({
    start_number: z.int().min(0).max(ROUTING_LIMITS.startNumber),
    service_minutes: serviceMinutesSchema,
    avoid_tolls: z.boolean(),
    retain_assignments: z.boolean(),
    keep_zones: z.boolean(),
    balance: z.boolean(),
    search_seconds: z.number().min(0.1).max(ROUTING_LIMITS.searchSeconds).nullable(),
  })
  .partial();

const endSchema = z
  .object({
    depot_id: idSchema.nullable(),
    name: z.string().trim().max(500),
    address: z.string().trim().max(1000),
    lat: z.number().min(-90).max(90),
    lng: z.number().min(-180).max(180),
  })
  .partial()
  .describe("A place with coordinates, or else a depot's id");
export type EndInput = z.infer<typeof endSchema>;

export const stopsSchema = z
  .array(z.object({ job_id: idSchema, pickup: z.boolean().optional(), locked: z.boolean().optional() }))
  .max(ROUTING_LIMITS.routeStops);

const setupSchema = z
  .object({
    name: nameSchema,
    mode: z.enum(VEHICLE_MODES),
    max_speed_kph: speedSchema.nullable(),
    considers_traffic: z.boolean(),
    start: endSchema.nullable(),
    end: endSchema.nullable(),
    work_from: timeSchema.nullable(),
    work_to: timeSchema.nullable(),
    break_from: timeSchema.nullable(),
    break_to: timeSchema.nullable(),
    break_minutes: z.int().min(0).max(ROUTING_LIMITS.serviceMinutes).nullable(),
    capacity_kg: capacity,
    capacity_m3: capacity,
    capacity_units: capacity,
  })
  .partial()
  .extend({ vehicle_id: idSchema });

const routeSchema = setupSchema.extend({ locked: z.boolean().optional(), stops: stopsSchema.optional() });
export type RouteInput = z.infer<typeof routeSchema>;

export const dayJobsSchema = z.object({
  date: dateSchema,
  selection: selectionSchema
    .optional()
    .describe("Without it, the whole day, or a single route's driver's day"),
});
export type DayJobs = z.infer<typeof dayJobsSchema>;

export const newPlanSchema = dayJobsSchema.extend({
  kind: z.enum(PLAN_KINDS),
  name: nameSchema.optional(),
  settings: settingsSchema.optional(),
  routes: z
    .array(setupSchema)
    .max(ROUTING_LIMITS.vehicles)
    .optional()
    .describe(
      "What is left out comes from the vehicle. Without the list, a fleet's plan takes every active vehicle",
    ),
  optimise: z.boolean().optional().describe('False only saves a draft'),
  force,
});
export type NewPlan = z.infer<typeof newPlanSchema>;

export const planEditsSchema = z.object({
  version,
  name: nameSchema.optional(),
  settings: settingsSchema.optional(),
  routes: z
    .array(routeSchema)
    .max(ROUTING_LIMITS.vehicles)
    .optional()
    .describe(
      "All of the plan's routes. What one leaves out stays. A stop's job joins the plan if it is new",
    ),
  add_job_ids: jobIdsSchema.optional().describe('Jobs that join the plan unplanned'),
  removed_job_ids: jobIdsSchema.optional().describe('The whole list'),
  forget_job_ids: jobIdsSchema
    .optional()
    .describe('Jobs that another plan has taken, which sending leaves alone'),
  refresh_job_ids: jobIdsSchema
    .optional()
    .describe('Jobs to take as they are now, or to drop if they are gone'),
});
export type PlanEdits = z.infer<typeof planEditsSchema>;

export const planSavingSchema = z.object({
  data: planEditsSchema,
  along_with: planEditsSchema
    .extend({ id: idSchema })
    .optional()
    .describe('The other plan of a transfer. Both are saved, or neither'),
});

export const sendingSchema = z.object({
  version,
  mode: z.enum(SEND_MODES),
  vehicle_ids: vehicleIdsSchema.optional().describe('Without it, every route that has not started'),
  force,
});
export type Sending = z.infer<typeof sendingSchema>;

export const lookUpNumbersSchema = z
  .array(z.string().trim().max(100))
  .refine((numbers) => numbers.length <= ROUTING_LIMITS.lookUpNumbers, {
    error: () => message('routing.tooManyNumbers', { limit: ROUTING_LIMITS.lookUpNumbers }),
  });
