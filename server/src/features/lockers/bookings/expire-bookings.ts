import { instantInZone } from '@kerbside/domain/dates/typed-date';
import { systemActor } from '../../../platform/actor';
import { ApiError } from '../../../platform/errors';
import type { DailyChore } from '../../daily/daily-chore';
import type { BookingRow } from '../tables';
import { BookingBatch } from './booking-batch';
import { followJobs } from './follow-jobs';
import { flagForRetrieval } from './retrieval-job';
import { type News, tellRecipient } from './tell-recipient';

const BOOKINGS_AT_ONCE = 100;
const MORNING = '09:00';

/** Bookings expire at midnight, when nobody wants a message. */
function tellInTheMorning({ tx, actor, today }: BookingBatch, { id }: BookingRow, news: News): void {
  tx.enqueue(
    tellRecipient,
    { booking_id: id, news },
    instantInZone(today, MORNING, actor.organisation.timeZone),
  );
}

export async function expireBooking(batch: BookingBatch, booking: BookingRow): Promise<void> {
  batch.move(booking, 'expired');
  tellInTheMorning(batch, booking, 'expired');
  if (!batch.settings.auto_retrieval) return;
  await flagForRetrieval(batch, booking).catch((error) => {
    if (!(error instanceof ApiError)) throw error;
    // The day is full under the plan. The booking stays expired, and says why.
    booking.reason = error.message;
  });
}

/** Expires the parcels whose last day has passed, and reminds the recipients whose last day has begun. */
export const expireBookings: DailyChore = {
  name: 'expire-locker-bookings',
  async step(tx, { organisation, today, cursor }) {
    const due = await tx.db
      .selectFrom('locker_bookings')
      .select(['id', 'job_id'])
      .where('status', '=', 'deposited')
      .where('expiry_date', '<=', today)
      .$if(cursor !== null, (query) => query.where('id', '>', cursor))
      .orderBy('id')
      .limit(BOOKINGS_AT_ONCE)
      .execute();
    if (due.length === 0) return null;

    const jobIds = due.map(({ job_id }) => job_id);
    const batch = await BookingBatch.lock(tx, systemActor(organisation), jobIds, { makesJobs: true });
    await followJobs(batch);
    for (const booking of batch.bookings) {
      if (booking.status !== 'deposited' || !booking.expiry_date || booking.expiry_date > today) continue;
      if (booking.expiry_date === today) {
        if (batch.settings.remind) tellInTheMorning(batch, booking, 'last_day');
        continue;
      }
      await expireBooking(batch, booking);
      batch.noteOnJob(booking);
    }
    await batch.save();
    return due.at(-1)?.id ?? null;
  },
};
