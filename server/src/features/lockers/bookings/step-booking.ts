import { addDays, daysBetween } from '@kerbside/domain/dates/calendar-date';
import { allowsStep, type BookingStep, bookingStatusKey } from '@kerbside/domain/lockers/booking-status';
import type { Actor } from '../../../platform/actor';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { notFound } from '../../../platform/errors';
import { domainText, message } from '../../../platform/messages';
import { checkPermission } from '../../jobs/changes/check-scope';
import { refusal } from '../../jobs/job-result';
import type { BookingRow } from '../tables';
import { BookingBatch } from './booking-batch';
import { selectBookings } from './find-bookings';
import { followJobs } from './follow-jobs';
import { giveUp } from './job-address';
import { callOffRetrieval, flagForRetrieval } from './retrieval-job';
import { tellRecipient } from './tell-recipient';

/** Takes one booking a step on, from where its job has brought it. A status that it has already is no change. */
export async function stepBooking(
  tx: TenantTransaction,
  actor: Actor,
  { id, step }: { id: string; step: BookingStep },
  take: (batch: BookingBatch, booking: BookingRow) => Promise<void> | void,
): Promise<void> {
  const { job_id } = await selectBookings(tx, actor, { id })
    .select('job_id')
    .executeTakeFirstOrThrow(notFound);
  const batch = await BookingBatch.lock(tx, actor, [job_id], {
    makesJobs: step === 'flag' || step === 'expired',
  });
  await followJobs(batch);
  const booking = batch.bookings.find((candidate) => candidate.id === id);
  if (!booking) throw notFound();
  if (booking.status !== step) {
    const status = domainText(bookingStatusKey(booking.status));
    if (!allowsStep(booking.status, step))
      throw refusal('update_failed', 'status', 'invalid_transition', message('lockers.notNow', { status }));
    await take(batch, booking);
    batch.noteOnJob(booking);
  }
  await batch.save();
}

export async function cancelBooking(tx: TenantTransaction, actor: Actor, id: string): Promise<void> {
  // It changes the job's address.
  checkPermission(actor, 'jobs.update');
  await stepBooking(tx, actor, { id, step: 'cancel' }, (batch, booking) =>
    giveUp(batch, booking, 'cancelled'),
  );
}

export const flagBooking = (tx: TenantTransaction, actor: Actor, id: string) =>
  stepBooking(tx, actor, { id, step: 'flag' }, flagForRetrieval);

/** The days count from the last day, or from today if that has passed. */
export const extendBooking = (tx: TenantTransaction, actor: Actor, id: string, days: number) =>
  stepBooking(tx, actor, { id, step: 'extend' }, (batch, booking) => {
    const before = booking.expiry_date ?? batch.today;
    booking.expiry_date = addDays(before, Math.max(0, daysBetween(before, batch.today)) + days);
    booking.expiry_days += daysBetween(before, booking.expiry_date);
    callOffRetrieval(batch, booking);
    batch.move(booking, 'deposited', { reason: message('lockers.reasons.extended', { count: days }) });
    tx.enqueue(tellRecipient, { booking_id: id, news: 'waiting' });
  });
