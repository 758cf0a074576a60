import { ASKINGS, PHOTO_SIZES, POD_STEPS, type PodStep } from '@kerbside/domain/driver/pod-settings';
import { tidyList } from '@kerbside/domain/job-settings/check-job-settings';
import { SETTABLE_JOB_FIELDS } from '@kerbside/domain/job-settings/field-settings';
import {
  DRIVER_SORTS,
  FIELD_DISPLAYS,
  OPTIONAL_STATUSES,
  RESCHEDULE_MODES,
} from '@kerbside/domain/job-settings/job-settings';
import { ITEM_FIELD_NAMES } from '@kerbside/domain/jobs/item-fields';
import { STARTING_STATUSES } from '@kerbside/domain/jobs/job-status';
import { z } from 'zod';

// Shapes only: `checkJobSettings` has the limits, which the form shares.

const byType = <Schema extends z.ZodType>(schema: Schema) =>
  z.object({ Delivery: schema, Collection: schema });

// PostgreSQL's JSON holds neither a NUL nor half of a surrogate pair.
const text = z
  .string()
  .overwrite((value) => value.replaceAll('\0', '').replace(/\p{Surrogate}/gu, '\uFFFD'))
  .trim();

const list = z.array(text).overwrite(tidyList);

export const fieldChoices = z
  .object({
    display: z.enum(FIELD_DISPLAYS),
    required: z.boolean(),
    label: text,
    values: list,
    restricted: z.boolean(),
    for_driver: z.boolean(),
  })
  .partial()
  .meta({ id: 'FieldChoices' });

const asking = z.enum(ASKINGS).meta({ id: 'PodAsking' });

const podSettings = z
  .object({
    ...(Object.fromEntries(POD_STEPS.map((step) => [step, asking])) as Record<PodStep, typeof asking>),
    signature_or_photo: z.boolean(),
    min_photos: z.number(),
    max_photos: z.number(),
    photo_size: z.literal(PHOTO_SIZES),
    failure_photo: z.boolean(),
    pin: z.boolean(),
    partial: z.boolean(),
    flag_distance: z.boolean(),
    last_known_location: z.boolean(),
  })
  .meta({ id: 'PodSettings' });

export const jobSettingsSchema = z.object({
  fields: byType(z.partialRecord(z.enum(SETTABLE_JOB_FIELDS), fieldChoices)),
  item_fields: byType(z.partialRecord(z.enum(ITEM_FIELD_NAMES), fieldChoices)),
  use_custom_label: z.boolean(),
  primary_job_status: z.enum(STARTING_STATUSES),
  optional_statuses: z.array(z.enum(OPTIONAL_STATUSES)).max(OPTIONAL_STATUSES.length),
  failure_reasons: byType(list),
  reject_reasons: byType(list),
  preset_notes: byType(list),
  pod: byType(podSettings),
  auto_reschedule: z.enum(RESCHEDULE_MODES),
  max_attempts: z.number(),
  numbering: z.object({
    enabled: z.boolean(),
    prefix: text,
    digits: z.number(),
  }),
  delete_completed_jobs: z.boolean(),
  retention_months: z.number().int().nullable(),
  table_sort: z.string().max(100).nullable(),
  driver_sort: z.enum(DRIVER_SORTS),
});
