import { ITEM_FIELDS } from '@kerbside/domain/jobs/item-fields';
import { JOB_FIELDS, READ_ONLY_JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import { JOB_EVENTS } from '@kerbside/domain/jobs/job-history';
import { JOB_STATUSES, JOB_TYPES, STATUS_GROUPS } from '@kerbside/domain/jobs/job-status';
import { z } from 'zod';
import { inputShape, outputShape } from '../../platform/http/field-schemas';

const statusSchema = z.enum(JOB_STATUSES);
const typeSchema = z.enum(JOB_TYPES);
const optionalText = z.string().nullable();

const itemSchema = z.object({ id: z.string(), ...outputShape(ITEM_FIELDS) }).meta({ id: 'JobItem' });

const milestoneSchema = z
  .object({
    number: z.number().int(),
    event: z.enum(JOB_EVENTS),
    status: statusSchema,
    assign_to: optionalText,
    reason: optionalText,
    changed_fields: z.array(z.string()),
    user_name: optionalText,
    pod_at: z
      .string()
      .describe('When it happened, which on a phone with no signal is before it was recorded'),
    created_at: z.string(),
  })
  .meta({ id: 'Milestone' });

const jobShape = {
  id: z.string(),
  version: z.number().int().describe('The number of the latest milestone, for If-Match'),
  ...outputShape(JOB_FIELDS),
  ...outputShape(READ_ONLY_JOB_FIELDS),
  type: typeSchema,
  status: statusSchema,
  vehicle_id: optionalText,
  previous_attempt_id: optionalText,
  available_statuses: z.array(statusSchema),
  items: z.array(itemSchema),
  milestones: z.array(milestoneSchema),
};

export const jobSchema = z.object(jobShape).meta({ id: 'Job' });
export type Job = z.infer<typeof jobSchema>;

export const partialJobSchema = z
  .object(jobShape)
  .partial()
  .extend({ id: z.string() })
  .meta({ id: 'PartialJob', description: 'A whole job, or with `fields` only those fields and the id' });
export type PartialJob = z.infer<typeof partialJobSchema>;

export type JobViewField = keyof typeof jobShape;
export const JOB_VIEW_FIELDS = Object.keys(jobShape) as JobViewField[];

export const jobInputSchema = z
  .looseObject({
    ...inputShape({ ...JOB_FIELDS, reason: READ_ONLY_JOB_FIELDS.reason }),
    items: z.array(z.looseObject(inputShape({ id: { type: 'text' }, ...ITEM_FIELDS }))).nullish(),
  })
  .meta({
    id: 'JobFields',
    description: 'A new job needs do_number, date and address. Other keys are ignored',
  });

export const statusCountsSchema = z.object({
  data: z.record(z.enum(STATUS_GROUPS), z.number().int()),
  total_count: z.number().int(),
});
