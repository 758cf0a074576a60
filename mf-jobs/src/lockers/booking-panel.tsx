import { bookingStatusKey } from '@kerbside/domain/lockers/booking-status';
import { errorMessage, useDateFormats } from '@kerbside/platform';
import { color, FailedState, LoadingState, SidePanel, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { type LockerBooking, useGetLockerBookingQuery } from '../generated/endpoints';
import { Timeline } from '../panel/job-history';
import { PanelSection } from '../panel/panel-section';
import { BookButton } from './book-button';
import { BookingActions } from './booking-actions';
import { BookingChip } from './booking-chip';
import { BookingDetails } from './booking-details';

/** Newest first. */
function BookingHistory({ booking }: { booking: LockerBooking }) {
  const { t } = useTranslation('mf-jobs');
  const dates = useDateFormats();
  const entries = booking.history.map((entry, number) => ({ ...entry, number })).reverse();
  return (
    <PanelSection title={t('history.title')}>
      <Timeline>
        {entries.map(({ number, status, reason, happened_at, user_name, lsp_user_name }) => (
          <li key={number}>
            {reason
              ? t('panel.labelled', { label: t(bookingStatusKey(status)), value: reason })
              : t(bookingStatusKey(status))}
            <Typography variant="caption" component="p" sx={{ color: color.textSecondary }}>
              {[dates.dateTime(happened_at), user_name, lsp_user_name].filter(Boolean).join(' · ')}
            </Typography>
          </li>
        ))}
      </Timeline>
    </PanelSection>
  );
}

export function BookingPanel({ id, onClose }: { id: string; onClose(): void }) {
  const { t } = useTranslation('mf-jobs');
  const { currentData, error, refetch } = useGetLockerBookingQuery({ id });
  const booking = currentData?.data;
  const actions = booking && (
    <>
      <BookingActions booking={booking} />
      {booking.status === 'failed_booking' && (
        <BookButton jobIds={[booking.job.id]} label={t('lockers.book.again')} />
      )}
    </>
  );
  return (
    <SidePanel
      title={
        booking ? <Typography variant="mono">{booking.transaction_id}</Typography> : t('lockers.booking')
      }
      badge={booking && <BookingChip status={booking.status} />}
      actions={actions}
      onClose={onClose}
    >
      {booking && (
        <>
          <PanelSection title={t('panel.details')}>
            <BookingDetails
              booking={booking}
              first={[{ label: t('lockers.recipient'), value: booking.recipient }]}
            />
          </PanelSection>
          {booking.history.length > 0 && <BookingHistory booking={booking} />}
        </>
      )}
      {!booking && !error && <LoadingState />}
      {!booking && error && <FailedState heading="h3" description={errorMessage(error)} onRetry={refetch} />}
    </SidePanel>
  );
}
