import { isClosed } from '@kerbside/domain/jobs/job-status';
import { holdsLocker } from '@kerbside/domain/lockers/booking-status';
import { AppLink, links } from '@kerbside/platform';
import { Box, Link } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { type Job, useListLockerBookingsQuery } from '../generated/endpoints';
import { PanelSection } from '../panel/panel-section';
import { BookButton } from './book-button';
import { BookingActions } from './booking-actions';
import { BookingChip } from './booking-chip';
import { BookingDetails } from './booking-details';

/** The booking that a job delivers or retrieves, in that job's panel. */
export function JobLocker({ job }: { job: Job }) {
  const { t } = useTranslation('mf-jobs');
  const { currentData } = useListLockerBookingsQuery({ transactionId: job.locker_transaction_id ?? '' });
  const booking = currentData?.data[0];
  if (!booking) return null;

  const { id, status, transaction_id } = booking;
  const first = [
    { label: t('lockers.status'), value: <BookingChip status={status} /> },
    {
      label: t('lockers.transaction'),
      value: (
        <Link component={AppLink} to={links.lockerBookings({ booking: id })}>
          {transaction_id}
        </Link>
      ),
    },
  ];
  const canBook = job.type === 'Delivery' && !isClosed(job.status);
  return (
    <PanelSection title={t('lockers.one')}>
      <BookingDetails booking={booking} jobId={job.id} first={first} />
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1.5, '&:empty': { display: 'none' } }}>
        {canBook && (
          <BookButton jobIds={[job.id]} label={holdsLocker(status) ? t('lockers.book.move') : undefined} />
        )}
        <BookingActions booking={booking} />
      </Box>
    </PanelSection>
  );
}
