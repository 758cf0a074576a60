import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import type { ProofDeed } from '@kerbside/domain/driver/driver-actions';
import type { DriverStop } from '@kerbside/domain/driver/driver-day';
import type { PodRules } from '@kerbside/domain/driver/pod-settings';
import { checkValue } from '@kerbside/domain/driver/short-code';
import type { JobType } from '@kerbside/domain/jobs/job-status';
import { wasDeposited } from '@kerbside/domain/lockers/booking-status';
import { LOCKER_BARRIERS, type LockerStop, podAtLocker } from '@kerbside/domain/lockers/locker-stop';
import { z } from 'zod';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { message } from '../../platform/messages';
import { readSettings } from '../../platform/settings/settings';
import type { Doing } from '../driver/doing';
import { jobSettingsSchema } from '../job-settings/schemas';
import type { JobRow } from '../jobs/tables';
import { selectBookingsOf } from './bookings/booking-batch';
import { lockerSettings } from './locker-settings';
import { barrierFor, pinOf } from './lsp-users/lsp-pins';
import { selectLspUsers } from './lsp-users/save-lsp-user';

// To a phone, a deposit is a delivery and a retrieval a collection, finished by the same actions as any other stop.

export const lockerStopSchema = z.object({
  booking_id: z.string(),
  transaction_id: z.string(),
  opening_hours: z.string().nullable(),
  compartment: z.string().nullable(),
  barrier: z.enum(LOCKER_BARRIERS).nullable(),
  pod: jobSettingsSchema.shape.pod.shape.Delivery,
  failure_reasons: z.array(z.string()),
}) satisfies z.ZodType<LockerStop>;

const FAILURES = {
  Delivery: ['full', 'tooLarge', 'jammed', 'unreachable', 'noPin'],
  Collection: ['empty', 'jammed', 'unreachable', 'noPin'],
} as const;

/** Answers what a van's driver must give at a locker, at that instant. A null `pin` is one that nothing matches. */
async function readAccess({ tx, driver, signer, happenedAt }: Doing) {
  const user = await selectLspUsers(tx).where('vehicle_id', '=', driver.id).executeTakeFirst();
  const needsPin = user !== undefined || (await readSettings(tx, lockerSettings)).lsp_users_only;
  return (type: JobType) => {
    const barrier = needsPin
      ? barrierFor(user, type, dateInZone(happenedAt, driver.organisation.timeZone))
      : null;
    const pin = user && !barrier ? pinOf(signer, user, happenedAt) : null;
    return { needsPin, barrier, pin, courier: user?.full_name ?? null };
  };
}

/** The day's stops, with what the phone needs for those that are at a station. */
export async function withLockers(reader: Omit<Doing, 'happenedAt'>, stops: DriverStop[], pod: PodRules) {
  const { tx } = reader;
  const bookings = await selectBookingsOf(
    tx,
    stops.map(({ id }) => id),
  )
    .innerJoin('locker_stations', 'locker_stations.id', 'station_id')
    .select(['locker_bookings.id as booking_id', 'transaction_id', 'opening_hours', 'compartment'])
    .select(['job_id', 'retrieval_job_id', 'is_current'])
    .execute();
  if (bookings.length === 0) return stops;
  const accessFor = await readAccess({ ...reader, happenedAt: tx.now });

  return stops.map((stop): DriverStop => {
    const booking = bookings.find(
      ({ job_id, retrieval_job_id, is_current }) =>
        retrieval_job_id === stop.id || (is_current && job_id === stop.id),
    );
    if (!booking) return stop;
    const { needsPin, barrier, pin } = accessFor(stop.type);
    const failure_reasons = FAILURES[stop.type].map((name) => message(`lockers.failures.${name}`));
    return {
      ...stop,
      pin_check: pin === null ? null : checkValue(pin),
      locker: { ...booking, barrier, failure_reasons, pod: podAtLocker(pod[stop.type], needsPin) },
    };
  });
}

export type LockerVisit = NonNullable<Awaited<ReturnType<typeof readLockerVisit>>>;

/** The locker that a completion says it was made at. The office may have cancelled that booking since. */
export async function readLockerVisit(doing: Doing, job: JobRow, deed: ProofDeed) {
  const told = deed.kind === 'complete' && deed.payload.locker;
  if (!told) return null;
  const booking = await selectBookingsOf(doing.tx, [job.id])
    .select(['id', 'status'])
    .where('id', '=', told.booking_id)
    .executeTakeFirst();
  return booking ? { booking, compartment: told.compartment, ...(await readAccess(doing))(job.type) } : null;
}

/**
 * Notes where a completed job's parcel really went, whatever the office decided while the phone was out of touch.
 * The bookings' statuses follow from this when the job's change is heard of.
 */
export async function noteCompletion(
  tx: TenantTransaction,
  job: JobRow,
  visit: LockerVisit | null,
): Promise<void> {
  const bookings = tx.db.updateTable('locker_bookings');
  if (job.type === 'Delivery')
    await bookings
      .set({ is_current: false })
      .where('job_id', '=', job.id)
      .where('is_current', '=', true)
      .execute();
  if (!visit) return;
  const { booking, compartment, courier } = visit;
  const isDeposit = job.type === 'Delivery';
  const isNews = isDeposit && (booking.status === 'deposited' || !wasDeposited(booking.status));
  await bookings
    .set({
      lsp_user_name: courier,
      ...(isDeposit && { is_current: true }),
      ...(isNews && compartment && { compartment }),
    })
    .where('id', '=', booking.id)
    .execute();
}
