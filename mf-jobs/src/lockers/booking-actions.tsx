import {
  allowsStep,
  BOOKING_DECISIONS,
  type BookingStep,
  REPORTED_STATUSES,
} from '@kerbside/domain/lockers/booking-status';
import { usePermission } from '@kerbside/platform';
import { Button, Menu, MenuItem } from '@kerbside/ui';
import { ChevronDown } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { LockerBooking } from '../generated/endpoints';
import { StepDialog } from './step-dialog';

/** What this user may do with a booking now. */
export function BookingActions({ booking }: { booking: LockerBooking }) {
  const { t } = useTranslation('mf-jobs');
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [step, setStep] = useState<BookingStep>();
  const mayReaddress = usePermission('jobs.update');
  const isPossible = (candidate: BookingStep) =>
    allowsStep(booking.status, candidate) && (candidate !== 'cancel' || mayReaddress);
  const decisions = usePermission('jobs.assign') ? BOOKING_DECISIONS.filter(isPossible) : [];
  const reports = usePermission('jobs.manual_pod') ? REPORTED_STATUSES.filter(isPossible) : [];

  function offer(offered: BookingStep) {
    const onClick = () => {
      setAnchor(null);
      setStep(offered);
    };
    return { onClick, children: t(`lockers.steps.${offered}.label`) };
  }

  return (
    <>
      {decisions.map((decision) => (
        <Button key={decision} {...offer(decision)} />
      ))}
      {reports.length > 0 && (
        <Button
          endIcon={<ChevronDown />}
          aria-haspopup="menu"
          onClick={(event) => setAnchor(event.currentTarget)}
        >
          {t('lockers.record')}
        </Button>
      )}
      {anchor && (
        <Menu open anchorEl={anchor} onClose={() => setAnchor(null)}>
          {reports.map((status) => (
            <MenuItem key={status} {...offer(status)} />
          ))}
        </Menu>
      )}
      {step && <StepDialog booking={booking} step={step} onClose={() => setStep(undefined)} />}
    </>
  );
}
