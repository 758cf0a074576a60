import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';

/** The bookings that have these deliveries going to a station. A completed one was deposited there. */
export function selectCurrentBookings(tx: TenantTransaction, jobIds: string[]) {
  return tx.db
    .selectFrom('locker_bookings')
    .where('job_id', '=', anyOf(jobIds))
    .where('is_current', '=', true);
}

/** Whether the recipient has yet to take the parcel from a locker, and the address that a station's replaced. */
export async function readLockerOutcome(tx: TenantTransaction, jobId: string) {
  const booking = await selectCurrentBookings(tx, [jobId]).select(['status', 'home']).executeTakeFirst();
  return { isUncollected: booking !== undefined && booking.status !== 'delivered', home: booking?.home };
}
