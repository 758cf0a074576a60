import { ROAD_SOURCES } from '@kerbside/domain/roads/road-source';
import type { VehicleMode } from '@kerbside/domain/roads/vehicle-modes';
import { ROUTING_LIMITS } from '@kerbside/domain/routing/limits';
import { JOB_CHANGES, SEND_MODES, UNPLANNED_REASONS } from '@kerbside/domain/routing/plan';
import { z } from 'zod';
import { dateSchema } from '../../../platform/http/date-schema';
import { idSchema } from '../../../platform/ids';
import { jobIdsSchema, nameSchema, serviceMinutesSchema, speedSchema, timeSchema } from '../input-schemas';

const MODE_NAMES = ['drive', 'motorcycle', 'light_truck', 'medium_truck', 'truck', 'heavy_truck'] as const;
export const MODES: Record<(typeof MODE_NAMES)[number], VehicleMode> = {
  drive: 'car',
  motorcycle: 'motorcycle',
  light_truck: 'truck',
  medium_truck: 'truck',
  truck: 'truck',
  heavy_truck: 'heavy_truck',
};

/** Integrations send numbers as text, and null or nothing for what they leave unset. */
const numeric = <Schema extends z.ZodType>(schema: Schema) =>
  z
    .preprocess((value) => (typeof value === 'string' && value.trim() ? Number(value) : value), schema)
    .nullish();

const locationSchema = z
  .object({
    id: idSchema.nullish(),
    name: nameSchema.nullish(),
    address: z.string().trim().max(500).nullish(),
    address_lat: numeric(z.number().min(-90).max(90)),
    address_lng: numeric(z.number().min(-180).max(180)),
  })
  .describe('A depot by its id or name, or any address');
export type Location = z.infer<typeof locationSchema>;

export const planRequestSchema = z.object({
  name: nameSchema.optional().describe('With the name and date of an earlier plan, it replaces that one'),
  date: dateSchema,
  vehicles: z.array(z.string().trim().max(100)).max(ROUTING_LIMITS.vehicles).describe('Their names'),
  job_ids: jobIdsSchema,
  depot_location: locationSchema.nullish().describe("Without it, each vehicle's own"),
  end_depot_location: locationSchema.nullish(),
  mode: z.enum(MODE_NAMES).nullish(),
  type: z.enum(['balanced', 'short']).nullish(),
  time_window_from: timeSchema.nullish(),
  time_window_to: timeSchema.nullish(),
  traffic: z.union([z.boolean(), z.enum(['free_flow', 'approximated'])]).nullish(),
  max_speed: numeric(speedSchema).describe('Kilometres an hour'),
  service_time: numeric(serviceMinutesSchema).describe('Minutes'),
  avoid_toll: z.boolean().nullish(),
  assign_route: z
    .boolean()
    .nullish()
    .describe('Gives the jobs their vehicle, sequence and ETA once it is planned'),
  retain_assigments: z.boolean().nullish().describe('So spelt'),
});
export type PlanRequest = z.infer<typeof planRequestSchema>;

const job = { job_id: z.string(), do_number: z.string() };

export const publicPlanSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    date: z.string(),
    status: z.enum(['draft', 'in_progress', 'completed', 'failed']),
    failure: z.string().nullable(),
    source: z.enum(ROAD_SOURCES).nullable(),
    routes: z.array(
      z.object({
        name: z.string(),
        vehicle: z.string(),
        sent: z.enum(SEND_MODES).nullable(),
        planned_time: z.number().nullable().describe('Minutes from start to end'),
        planned_distance: z.number().nullable().describe('Kilometres'),
        stops: z.array(
          z.object({ ...job, address: z.string(), is_pick_up: z.boolean(), eta_time: z.string().nullable() }),
        ),
      }),
    ),
    unplanned_jobs: z.array(z.object({ ...job, reason: z.enum(UNPLANNED_REASONS) })),
    changed_jobs: z
      .array(z.object({ ...job, change: z.enum(JOB_CHANGES) }))
      .describe('Since they were planned'),
    updated_at: z.string(),
    updated_by: z.string(),
  })
  .meta({ id: 'RouteGroup' });
