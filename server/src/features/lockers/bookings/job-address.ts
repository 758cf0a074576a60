import { STOP_FIELDS } from '@kerbside/domain/addresses/placing';
import { differingColumns } from '../../jobs/changes/read-job-input';
import type { JobRow } from '../../jobs/tables';
import type { BookingRow, StationRow } from '../tables';
import type { BookingBatch, Occasion } from './booking-batch';

// A booked job is addressed to its station, so that plans, maps and the driver's directions need know nothing of lockers.

const ADDRESS_COLUMNS = [
  ...STOP_FIELDS.address.text.filter((name) => name !== 'country'),
  'address_lat',
  'address_lng',
] as const;

export const addressOf = (job: Partial<JobRow>): Partial<JobRow> =>
  Object.fromEntries(ADDRESS_COLUMNS.map((name) => [name, job[name] ?? null]));

export function addressOfStation({ name, address, address_lat, address_lng }: StationRow): Partial<JobRow> {
  return addressOf({
    address: `${name}, ${address}`,
    address_lat: String(address_lat),
    address_lng: String(address_lng),
  });
}

export function readdress(batch: BookingBatch, jobId: string, address: Partial<JobRow>): void {
  batch.changeJob(jobId, (draft) => {
    const changed = differingColumns(address, draft.job);
    if (changed.length === 0) return;
    draft.turnBack();
    draft.set(address);
    draft.record('updated', changed);
  });
}

export function sendToStation(batch: BookingBatch, booking: BookingRow): void {
  const station = batch.stationOf(booking);
  if (!station) return;
  const address = addressOfStation(station);
  Object.assign(booking, { is_current: true, address: address.address });
  readdress(batch, booking.job_id, address);
}

/** Ends a booking for good. Its job goes to the recipient's door again, unless it has been sent elsewhere. */
export function giveUp(
  batch: BookingBatch,
  booking: BookingRow,
  status: 'cancelled' | 'failed_booking',
  occasion?: Occasion,
): void {
  booking.is_current = false;
  batch.move(booking, status, occasion);
  const { job_id, address, home } = booking;
  if (batch.job(job_id).address === address && !batch.currentBooking(job_id)) readdress(batch, job_id, home);
}
