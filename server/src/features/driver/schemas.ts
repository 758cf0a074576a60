import { ACTION_FLAGS, ACTION_STATUSES, MAX_ACTIONS_PER_BATCH } from '@kerbside/domain/driver/driver-actions';
import type { DriverDay } from '@kerbside/domain/driver/driver-day';
import { JOB_STATUSES, JOB_TYPES } from '@kerbside/domain/jobs/job-status';
import { WEIGHT_UNITS } from '@kerbside/domain/organisation/units';
import { z } from 'zod';

const text = z.string().nullable();
const texts = z.record(z.string(), z.string());

const stopSchema = z.object({
  id: z.string(),
  type: z.enum(JOB_TYPES),
  do_number: z.string(),
  status: z.enum(JOB_STATUSES),
  address: z.string(),
  location: z.object({ lat: z.number(), lng: z.number() }).nullable(),
  deliver_to_collect_from: text,
  last_name: text,
  company_name: text,
  phone_number: text,
  time_window: text,
  instructions: text,
  pick_up_address: text,
  payment_amount: text,
  items: z.array(
    z.object({
      sku: text,
      description: text,
      quantity: text,
      unit_of_measure: text,
      details: texts.optional(),
    }),
  ),
  pod_at: text,
  received_by_sent_by: text,
  reason: text,
  details: texts.optional(),
});

export const daySchema = z.object({
  date: z.string(),
  organisation: z.object({
    id: z.string(),
    name: z.string(),
    time_zone: z.string(),
    currency: z.string(),
    weight_unit: z.enum(WEIGHT_UNITS).optional(),
  }),
  vehicle: z.object({ id: z.string(), name: z.string() }),
  stops: z.array(stopSchema),
  failure_reasons: z.record(z.enum(JOB_TYPES), z.array(z.string())),
  preset_notes: z.record(z.enum(JOB_TYPES), z.array(z.string())).optional(),
  labels: z.record(z.enum(JOB_TYPES), texts).optional(),
  location_interval_seconds: z.number().optional(),
  photos: z.object({ max: z.number(), size: z.number() }),
}) satisfies z.ZodType<DriverDay>;

export const batchSchema = z.object({
  sent_at: z.iso.datetime({ offset: true }).describe("The phone's clock as it sent the batch"),
  // Each is read by itself, so that a bad one cannot take the batch down with it.
  actions: z
    .array(z.unknown())
    .max(MAX_ACTIONS_PER_BATCH)
    .describe('Each is {id, seq, job_id, kind, happened_at, payload}'),
});
export type Batch = z.infer<typeof batchSchema>;

export const actionResultSchema = z.object({
  id: text,
  status: z.enum(ACTION_STATUSES),
  flag: z.enum(ACTION_FLAGS).nullable(),
});
