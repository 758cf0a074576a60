import {
  CASH_ENTRY_KINDS,
  COLLECTION_FIELDS,
  PAYMENT_FIELDS,
  PAYMENT_METHODS,
  VOID_FIELDS,
} from '@kerbside/domain/cash/cash-fields';
import { JOB_STATUSES } from '@kerbside/domain/jobs/job-status';
import { z } from 'zod';
import { dateSchema } from '../../platform/http/date-schema';
import { inputShape } from '../../platform/http/field-schemas';
import { pageQuerySchema } from '../../platform/http/paging';
import { idSchema } from '../../platform/ids';

const text = z.string().nullable();
export const idOrNoneSchema = z.union([idSchema, z.literal('none')]);

const doorFigures = {
  due: z.number(),
  failed: z.number().describe('The part of due that is on failed or returned jobs'),
  open: z.number().describe('The part of due that is on unfinished jobs'),
  cash: z.number(),
  card: z.number(),
  door_difference: z.number().describe('Taken, less what was due on delivered jobs. A shortfall is negative'),
};
const cashFigures = {
  ...doorFigures,
  handed_in: z.number().nullable().describe("Null when the driver also carries other groups' money"),
  desk_difference: z.number().nullable().describe('Handed in, less cash taken. A shortfall is negative'),
};

export const cashUpSchema = z
  .object({
    drivers: z.array(
      z
        .object({
          vehicle_id: text.describe('Null for the jobs that have no driver'),
          vehicle_name: text,
          jobs: z.number().int(),
          ...cashFigures,
        })
        .meta({ id: 'DriverCashUp' }),
    ),
    total: z.object(cashFigures).meta({ id: 'CashFigures' }),
  })
  .meta({ id: 'CashUp' });

export const outstandingCashSchema = z
  .object({
    amount: z.number(),
    drivers: z.number().int().describe('How many hold some of it'),
    days: z
      .array(z.object({ date: z.string(), amount: z.number() }))
      .describe('Those not settled, oldest first'),
  })
  .meta({ id: 'OutstandingCash' });

export const cashJobSchema = z
  .object({
    job_id: z.string(),
    do_number: z.string(),
    recipient: text,
    status: z.enum(JOB_STATUSES),
    has_moved: z.boolean().describe('It has since left this driver or this day'),
    ...doorFigures,
  })
  .meta({ id: 'CashJob' });

export const cashEntrySchema = z
  .object({
    id: z.string(),
    kind: z.enum(CASH_ENTRY_KINDS).describe('A payment is taken at the door; a collection is handed in'),
    date: z.string(),
    vehicle_id: z.string(),
    vehicle_name: z.string(),
    job_id: text,
    do_number: text,
    method: z.enum(PAYMENT_METHODS),
    amount: z.number().describe('Negative on a void'),
    notes: text.describe('On a void, its reason'),
    reverses_id: text.describe('On a void, the entry that it reverses'),
    is_voided: z.boolean(),
    recorded_by: z.string(),
    created_at: z.iso.datetime(),
  })
  .meta({ id: 'CashEntry' });
export type CashEntryView = z.infer<typeof cashEntrySchema>;

export const entryFilterSchema = z.object({
  from: dateSchema.optional(),
  to: dateSchema.optional(),
  kind: z.enum(CASH_ENTRY_KINDS).optional(),
  vehicle_id: idSchema.optional(),
  job_id: idSchema.optional(),
  query: z
    .string()
    .trim()
    .max(255)
    .optional()
    .describe('Part of a D.O. No., driver, note or recorder, or an amount'),
});
export type EntryFilter = z.infer<typeof entryFilterSchema>;

export const entrySearchSchema = pageQuerySchema.extend(entryFilterSchema.shape);
export type EntrySearch = z.infer<typeof entrySearchSchema>;

export const paymentInputSchema = z
  .object({
    job_id: idSchema,
    vehicle_id: idSchema.optional().describe("Who took it; the job's driver when absent"),
    date: dateSchema.optional().describe("The job's date when absent, or today if that is yet to come"),
    ...inputShape(PAYMENT_FIELDS),
  })
  .meta({ id: 'PaymentFields' });
export type PaymentInput = Record<string, unknown> & { job_id: string; vehicle_id?: string; date?: string };

export const collectionInputSchema = z
  .object({ vehicle_id: idSchema, date: dateSchema, ...inputShape(COLLECTION_FIELDS) })
  .meta({ id: 'CollectionFields' });
export type CollectionInput = Record<string, unknown> & { vehicle_id: string; date: string };

export const voidInputSchema = z.object(inputShape(VOID_FIELDS));

const hideable = z.number().nullable();
const statementFigures = { due: hideable, cash: hideable, card: hideable, difference: hideable };

export const statementSchema = z
  .object({
    group_name: text,
    lines: z.array(
      z
        .object({
          job_id: z.string(),
          date: z.string(),
          do_number: z.string(),
          recipient: text,
          ...statementFigures,
        })
        .meta({ id: 'StatementLine' }),
    ),
    total: z.object({ ...statementFigures, taken: hideable }),
  })
  .meta({ id: 'CashStatement', description: 'A figure is null when its field is hidden from the caller' });
