import { addDays, dateInZone } from '@kerbside/domain/dates/calendar-date';
import type { BookingRow } from '../tables';
import type { BookingBatch, Occasion } from './booking-batch';
import { tellRecipient } from './tell-recipient';

/** Starts the days that the recipient has, and tells them. */
export function depositParcel(batch: BookingBatch, booking: BookingRow, occasion: Occasion): void {
  const { tx, actor } = batch;
  batch.move(booking, 'deposited', occasion);
  booking.deposited_at = occasion.happened_at ?? tx.now;
  booking.expiry_date = addDays(
    dateInZone(booking.deposited_at, actor.organisation.timeZone),
    booking.expiry_days,
  );
  tx.enqueue(tellRecipient, { booking_id: booking.id, news: 'waiting' });
}
