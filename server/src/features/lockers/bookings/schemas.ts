import { BOOKING_STATUSES, REPORTED_STATUSES } from '@kerbside/domain/lockers/booking-status';
import { MAX_COMPARTMENT_LENGTH } from '@kerbside/domain/lockers/locker-fields';
import { z } from 'zod';
import { idSchema } from '../../../platform/ids';
import { expiryDaysSchema } from '../locker-settings';

const text = z.string().nullable();
const status = z.enum(BOOKING_STATUSES);
const linkedJob = z.object({ id: z.string(), do_number: z.string(), date: z.string() });

export const bookingSchema = z
  .object({
    id: z.string(),
    transaction_id: z.string(),
    status,
    reason: text,
    job: linkedJob,
    retrieval_job: linkedJob.nullable().describe('The collection that fetches the parcel back'),
    recipient: text,
    station_id: text.describe('Null when no station was near enough'),
    station_name: text,
    compartment: text,
    collection_code: text.describe('While it holds a locker, and only for those who may record a proof'),
    expiry_days: z.int(),
    expiry_date: text.describe('The last day to collect, once the parcel is deposited'),
    deposited_at: text,
    removed_at: text.describe('When it was delivered or retrieved'),
    created_at: z.string(),
    history: z
      .array(
        z.object({ status, reason: text, user_name: text, lsp_user_name: text, happened_at: z.string() }),
      )
      .describe('Oldest first'),
  })
  .meta({ id: 'LockerBooking' });
export type Booking = z.infer<typeof bookingSchema>;

export const filterSchema = z.object({
  status: status.optional(),
  station_id: idSchema.optional(),
  job_id: idSchema.optional().describe('The delivery, or the collection that retrieves it'),
  transaction_id: z.string().max(255).optional(),
  query: z.string().trim().max(255).optional().describe('Part of a transaction ID or a D.O. number'),
});
export type BookingFilter = z.infer<typeof filterSchema>;

export const wishSchema = z.object({
  station_id: idSchema.nullish().describe('Without it, the nearest station that has a free locker'),
  expiry_days: expiryDaysSchema.optional().describe('Without it, as in the settings'),
});

export const collectionCodeSchema = z.string().regex(/^[A-Za-z\d]{4,16}$/);

export const reportSchema = z.object({
  status: z.enum(REPORTED_STATUSES),
  reason: z.string().trim().max(255).optional().describe('A failure needs one'),
  compartment: z.string().trim().max(MAX_COMPARTMENT_LENGTH).optional().describe('With `deposited`'),
  collection_code: collectionCodeSchema
    .optional()
    .describe("With `deposited` it replaces the booking's code. With `delivered` it is checked"),
  lsp_user: z
    .object({ reference_number: z.string().max(255), pin: z.string().max(255) })
    .optional()
    .describe('The courier at the station. The report is refused unless they may do this'),
});
export type Report = z.infer<typeof reportSchema>;
