import { dateInZone, formatDate } from '@kerbside/domain/dates/calendar-date';
import { isInLocker } from '@kerbside/domain/lockers/booking-status';
import { message } from '../../../platform/messages';
import type { Task } from '../../../platform/queue/task';
import { readSettings } from '../../../platform/settings/settings';
import { readOrganisation } from '../../credentials/read-actor';
import { trackingLink } from '../../jobs/views/tracking-link';
import { sendLink } from '../../notifications/send-link';
import { lockerSettings } from '../locker-settings';
import { replacesNotice } from '../replaced-notices';
import type { BookingRow } from '../tables';

export type News = 'waiting' | 'last_day' | 'expired';

function stillHolds(
  news: News,
  { status, expiry_date }: Pick<BookingRow, 'status' | 'expiry_date'>,
  today: string,
) {
  if (news === 'expired') return isInLocker(status) && status !== 'deposited';
  return status === 'deposited' && (news === 'waiting' || expiry_date === today);
}

/** The message holds all that it takes to collect, as the tracking link may expire before the parcel does. */
export const tellRecipient: Task<{ booking_id: string; news: News }> = {
  name: 'tell-locker-recipient',
  run: ({ booking_id, news }, { services, inTenant }) =>
    inTenant(async (tx) => {
      const organisation = await readOrganisation(tx);
      const found = await tx.db
        .selectFrom('locker_bookings as booking')
        .innerJoin('jobs', 'jobs.id', 'booking.job_id')
        .select(['booking.status', 'booking.address', 'expiry_date', 'compartment', 'collection_code'])
        .select(['jobs.id', 'do_number', 'group_id', 'notify_email', 'phone_number', 'tracking_token'])
        .where('booking.id', '=', booking_id)
        .executeTakeFirst();
      if (!organisation || !found?.expiry_date) return;
      if (!stillHolds(news, found, dateInZone(tx.now, organisation.timeZone))) return;

      const { compartment, do_number: number, collection_code: code } = found;
      const station = found.address ?? '';
      const place = compartment ? message('lockers.news.inCompartment', { station, compartment }) : station;
      const date = formatDate(found.expiry_date, organisation.dateFormat);
      const link = {
        title: message(`lockers.news.${news}.title`),
        text: message(`lockers.news.${news}.text`, { number, place, code, date }),
        url: trackingLink(services, organisation.id, found.tracking_token),
      };
      const settings = await readSettings(tx, lockerSettings);
      for (const channel of ['email', 'sms'] as const) {
        const isWanted =
          settings[`notify_by_${channel}`] ||
          (news === 'waiting' && (await replacesNotice(tx, found.id, channel)));
        if (isWanted) await sendLink(tx, organisation, found, { ...link, channel });
      }
    }),
};
