import { addDays, dateInZone } from '@kerbside/domain/dates/calendar-date';
import { addWorkingDays } from '@kerbside/domain/dates/working-days';
import { isCompleted } from '@kerbside/domain/jobs/job-status';
import { RETURN_DAY_CHOICES, RETURN_DAYS } from '@kerbside/domain/tracking/returns';
import Big from 'big.js';
import type { Organisation } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { JobRow } from '../jobs/tables';
import { readItems } from '../jobs/views/job-parts';
import { readLockerOutcome } from '../lockers/current-bookings';

function findBooking(tx: TenantTransaction, jobId: string) {
  return tx.db
    .selectFrom('job_returns')
    .leftJoin('jobs', 'jobs.id', 'job_returns.collection_id')
    .select(['jobs.id', 'jobs.do_number', 'jobs.date', 'jobs.status', 'jobs.deleted_at'])
    .where('job_id', '=', jobId)
    .executeTakeFirst();
}

/**
 * A delivery's return: still to be booked, or booked and not long past. Null when its link does not work.
 * `home` is where to collect a parcel that went to a locker.
 */
export async function findReturn(tx: TenantTransaction, { timeZone }: Organisation, job: JobRow) {
  const isDelivered = job.type === 'Delivery' && isCompleted(job.status);
  if (!isDelivered || !job.pod_at || !job.group_id) return null;
  const { isUncollected, home } = await readLockerOutcome(tx, job.id);
  if (isUncollected) return null;
  const today = dateInZone(tx.now, timeZone);
  const lastDay = addDays(dateInZone(job.pod_at, timeZone), RETURN_DAYS);

  const booking = await findBooking(tx, job.id);
  if (booking) return today <= lastDay || today <= (booking.date ?? '') ? { lastDay, booking, home } : null;
  const group = await tx.db
    .selectFrom('groups')
    .select('returns_enabled')
    .where('id', '=', job.group_id)
    .executeTakeFirst();
  return group?.returns_enabled && today <= lastDay ? { lastDay, booking: null, home } : null;
}

/** What the recipient took at the door. An item with no quantity counts as one. */
export async function readReturnable(tx: TenantTransaction, jobId: string) {
  const items = (await readItems(tx, [jobId])).get(jobId) ?? [];
  return items.flatMap((item) => {
    const kept = new Big(item.quantity ?? 1).minus(item.reject_quantity ?? 0);
    return kept.gt(0) ? { ...item, quantity: kept.toFixed() } : [];
  });
}

export function collectionDays({ timeZone, nonWorkingDays }: Organisation, now: Date): string[] {
  const today = dateInZone(now, timeZone);
  return Array.from({ length: RETURN_DAY_CHOICES }, (_, index) =>
    addWorkingDays(today, index + 1, nonWorkingDays),
  );
}
