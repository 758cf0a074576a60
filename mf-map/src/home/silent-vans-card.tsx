import { links } from '@kerbside/platform';
import { HomeCard } from '@kerbside/platform/home-card';
import { WifiOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useFleet } from '../fleet/use-fleet';
import { type LiveVehicle, useLiveVehicles } from '../fleet/use-live-vehicles';

const MAX_NAMES = 3;

/** A van that has yet to set off, or has finished, is not expected to report. */
function isSilent({ progress: { finished, total }, heading_to, status }: LiveVehicle): boolean {
  const hasBegun = finished > 0 || Boolean(heading_to);
  return hasBegun && finished < total && status !== 'connected';
}

export function SilentVansCard({ date }: { date: string }) {
  const { t, i18n } = useTranslation('mf-map', { keyPrefix: 'home.silent' });
  const { data, active, error } = useFleet(date);
  const silent = useLiveVehicles(active).filter(isSilent);

  const names = silent
    .slice(0, MAX_NAMES)
    .map(({ name, positionAge }) => (positionAge ? t('since', { name, age: positionAge }) : name));
  if (silent.length > MAX_NAMES) names.push(t('more', { count: silent.length - MAX_NAMES }));
  const only = silent.length === 1 ? silent[0] : undefined;
  return (
    <HomeCard
      title={t('title')}
      icon={WifiOff}
      tone="late"
      count={data && silent.length}
      detail={new Intl.ListFormat(i18n.language).format(names) || t('none')}
      error={error}
      to={links.map(date, only ? { type: 'single', vehicle: only.id } : { list: 'vehicles' })}
    />
  );
}
