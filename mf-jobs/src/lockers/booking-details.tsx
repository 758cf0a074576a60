import { isInLocker } from '@kerbside/domain/lockers/booking-status';
import { AppLink, links, useDateFormats } from '@kerbside/platform';
import { type Detail, DetailList, Link } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { LockerBooking } from '../generated/endpoints';
import { Mono } from '../logs/log-frame';

interface BookingDetailsProps {
  booking: LockerBooking;
  /** The job whose panel this is in, which needs no link. */
  jobId?: string;
  first?: Detail[];
}

export function BookingDetails({ booking, jobId, first = [] }: BookingDetailsProps) {
  const { t } = useTranslation('mf-jobs');
  const dates = useDateFormats();
  const { status, expiry_date, expiry_days, collection_code: code } = booking;
  const linkTo = (job: LockerBooking['retrieval_job']) =>
    job &&
    job.id !== jobId && (
      <Link component={AppLink} to={links.day(job.date, { job: job.id })}>
        {t('lockers.job', { number: job.do_number, date: dates.date(job.date) })}
      </Link>
    );
  return (
    <DetailList
      details={[
        ...first,
        { label: t('lockers.reason'), value: booking.reason },
        { label: t('lockers.station'), value: booking.station_name },
        { label: t('domain:fields.locker_compartment'), value: booking.compartment },
        { label: t('lockers.code'), value: code && isInLocker(status) && <Mono>{code}</Mono> },
        { label: t('domain:fields.locker_expiry_date'), value: expiry_date && dates.date(expiry_date) },
        {
          label: t('lockers.book.days'),
          value: status === 'booked' && t('lockers.days', { count: expiry_days }),
        },
        { label: t('lockers.delivery'), value: linkTo(booking.job) },
        { label: t('lockers.retrieval'), value: linkTo(booking.retrieval_job) },
      ]}
    />
  );
}
