import { MAX_PAGE_SIZE } from '@kerbside/domain/jobs/job-limits';
import { ANSWER_GAPS, CHECK_RESULTS } from '@kerbside/domain/vehicle-checks/answers';
import { CHECK_STAGES, REVIEW_STATUSES } from '@kerbside/domain/vehicle-checks/checklist';
import { z } from 'zod';
import { dateSchema } from '../../../platform/http/date-schema';
import { idSchema } from '../../../platform/ids';
import { itemSchema } from '../checklists/schemas';

const instant = z.iso.datetime();

export const checkFilterSchema = z.object({
  checklist_id: idSchema.optional(),
  vehicle_id: idSchema.optional(),
  from: dateSchema.optional(),
  to: dateSchema.optional(),
  result: z.enum(CHECK_RESULTS).optional(),
  review_status: z.enum(REVIEW_STATUSES).optional(),
});
export type CheckFilter = z.infer<typeof checkFilterSchema>;

export const checkSortSchema = z
  .enum(['submitted_at', '-submitted_at'])
  .optional()
  .describe('Without it, the checks that flag their van come first, then the newest');

const ids = z.array(idSchema).max(MAX_PAGE_SIZE).optional();
export const checkSelectionSchema = z.object({
  ids,
  filter: checkFilterSchema.optional().describe('With no ids, every check that matches'),
  except_ids: ids,
});
export type CheckSelection = z.infer<typeof checkSelectionSchema>;

export const checkSchema = z
  .object({
    id: z.string(),
    checklist_id: z.string(),
    checklist_name: z.string().describe('As it was when filled in, like the name of the vehicle'),
    vehicle_id: z.string(),
    vehicle_name: z.string(),
    stage: z.enum(CHECK_STAGES),
    date: z.string(),
    submitted_at: instant,
    received_at: instant,
    result: z.enum(CHECK_RESULTS),
    failed_items: z.array(z.string()),
    item_count: z.int(),
    completed_count: z.int(),
    is_complete: z.boolean().describe('False if it lacks a mandatory answer, photo or note'),
    is_flagging: z.boolean().describe('It flags its vehicle'),
    review_status: z.enum(REVIEW_STATUSES).nullable().describe('Null where it needs no review'),
    reviewed_at: instant.nullable(),
    reviewer_name: z.string().nullable(),
    reviewer_email: z.string().nullable(),
    review_note: z.string().nullable(),
  })
  .meta({ id: 'VehicleCheck' });
export type CheckView = z.infer<typeof checkSchema>;

const answerSchema = z
  .object({
    item: itemSchema,
    section: z.string().nullable(),
    value: z.string(),
    result: z.enum(CHECK_RESULTS).nullable(),
    gaps: z.array(z.enum(ANSWER_GAPS)),
    note: z.string(),
    photos: z.array(
      z.object({ id: z.string(), url: z.string().nullable().describe('Null until it has arrived') }),
    ),
  })
  .meta({ id: 'VehicleCheckAnswer' });

export const checkDetailSchema = z
  .object({ ...checkSchema.shape, answers: z.array(answerSchema) })
  .meta({ id: 'VehicleCheckDetail' });
export type CheckDetail = z.infer<typeof checkDetailSchema>;

export const overviewSchema = z
  .object({
    review_enabled: z.boolean(),
    pending_count: z.int(),
    flagging: z.array(checkSchema).describe('The newest few checks that flag their van'),
    flagging_count: z.int(),
    today: z
      .array(
        z.object({
          vehicle_id: z.string(),
          vehicle_name: z.string(),
          has_jobs: z.boolean(),
          is_checked: z
            .boolean()
            .describe('It has done each mandatory start check or, where it has none, any check'),
        }),
      )
      .describe('The active vehicles that have a checklist'),
    checklists: z
      .array(z.object({ id: z.string(), name: z.string(), is_deleted: z.boolean() }))
      .describe('Those that have submissions'),
  })
  .meta({ id: 'VehicleCheckOverview' });

export const flagSchema = z
  .object({ vehicle_id: z.string(), check_id: z.string(), failed_items: z.array(z.string()) })
  .meta({ id: 'VehicleCheckFlag' });
