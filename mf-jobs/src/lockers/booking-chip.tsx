import { type BookingStatus, bookingStatusKey } from '@kerbside/domain/lockers/booking-status';
import { StatusChip, type StatusLook } from '@kerbside/ui';
import { Ban, CalendarCheck, CircleCheck, CircleX, Flag, Hourglass, PackageCheck, Undo2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';

const FAILED = { tone: 'failed', icon: CircleX } as const;

export const BOOKING_LOOKS: Record<BookingStatus, Omit<StatusLook, 'label'>> = {
  booked: { tone: 'assigned', icon: CalendarCheck },
  deposited: { tone: 'underWay', icon: PackageCheck },
  delivered: { tone: 'completed', icon: CircleCheck },
  expired: { tone: 'late', icon: Hourglass },
  flagged_for_retrieval: { tone: 'late', icon: Flag },
  retrieved: { tone: 'partial', icon: Undo2 },
  failed_booking: FAILED,
  failed_delivery: FAILED,
  failed_retrieval: FAILED,
  cancelled: { tone: 'unassigned', icon: Ban },
};

export function BookingChip({ status }: { status: BookingStatus }) {
  const { t } = useTranslation('mf-jobs');
  return <StatusChip {...BOOKING_LOOKS[status]} label={t(bookingStatusKey(status))} />;
}
