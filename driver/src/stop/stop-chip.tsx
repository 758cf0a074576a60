import type { DriverStop } from '@kerbside/domain/driver/driver-day';
import { JobStatusChip, StatusChip } from '@kerbside/ui';
import { MapPin, Package, PackageOpen } from 'lucide-react';
import { useTranslation } from 'react-i18next';

/** The stop's status once it has one worth telling, and until then whether to deliver or to collect. */
export function StopChip({ stop: { status, type, arrived_at } }: { stop: DriverStop }) {
  const { t } = useTranslation('driver');
  if (status === 'head_to_delivery' && arrived_at)
    return <StatusChip tone="underWay" icon={MapPin} label={t('stop.arrived')} />;
  if (status !== 'dispatched') return <JobStatusChip status={status} type={type} assigned />;
  const icon = type === 'Collection' ? PackageOpen : Package;
  return <StatusChip tone="unassigned" icon={icon} label={t(`domain:jobTypes.${type}`)} />;
}
