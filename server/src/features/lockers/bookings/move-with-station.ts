import { isClosed } from '@kerbside/domain/jobs/job-status';
import { HOLDING_STATUSES } from '@kerbside/domain/lockers/booking-status';
import type { Actor } from '../../../platform/actor';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { BookingBatch } from './booking-batch';
import { addressOfStation, readdress, sendToStation } from './job-address';

/** Gives the deposits and retrievals still to be made at a station its present name and address. */
export async function moveWithStation(tx: TenantTransaction, actor: Actor, stationId: string): Promise<void> {
  const held = await tx.db
    .selectFrom('locker_bookings')
    .select('job_id')
    .where('station_id', '=', stationId)
    .where('status', 'in', [...HOLDING_STATUSES])
    .execute();
  const batch = await BookingBatch.lock(
    tx,
    actor,
    held.map(({ job_id }) => job_id),
  );
  for (const booking of batch.bookings) {
    const station = batch.stationOf(booking);
    if (station?.id !== stationId) continue;
    const { status, is_current, job_id, retrieval_job_id } = booking;
    if (status === 'booked' && is_current && batch.job(job_id).address === booking.address)
      sendToStation(batch, booking);
    if (retrieval_job_id && !isClosed(batch.job(retrieval_job_id).status))
      readdress(batch, retrieval_job_id, addressOfStation(station));
  }
  await batch.save();
}
