import type { GpsStatus } from '@kerbside/domain/positions/gps-status';
import { StatusChip, type StatusLook } from '@kerbside/ui';
import { LocateFixed, LocateOff, WifiOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';

const LOOKS: Record<GpsStatus, Omit<StatusLook, 'label'>> = {
  connected: { tone: 'completed', icon: LocateFixed },
  no_gps: { tone: 'late', icon: LocateOff },
  disconnected: { tone: 'unassigned', icon: WifiOff },
};

export function GpsChip({ status }: { status: GpsStatus }) {
  const { t } = useTranslation('domain');
  return <StatusChip {...LOOKS[status]} label={t(`gpsStatuses.${status}`)} />;
}
