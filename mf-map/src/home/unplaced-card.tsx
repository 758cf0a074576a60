import { links } from '@kerbside/platform';
import { HomeCard } from '@kerbside/platform/home-card';
import { MapPinOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { type AddressProgress, useGetAddressProgressQuery } from '../generated/endpoints';

export function UnplacedCard({ date }: { date: string }) {
  const { t } = useTranslation('mf-map', { keyPrefix: 'home.addresses' });
  const { currentData, error } = useGetAddressProgressQuery({ date });
  const describe = ({ doubtful, unplaced, waiting }: AddressProgress) => {
    if (unplaced > 0) return t('unplaced', { count: unplaced });
    if (doubtful > 0) return t('doubtful');
    return waiting > 0 ? t('waiting', { count: waiting }) : t('none');
  };
  return (
    <HomeCard
      title={t('title')}
      icon={MapPinOff}
      tone="late"
      count={currentData?.data.doubtful}
      detail={currentData ? describe(currentData.data) : ''}
      error={error}
      to={links.addresses(date)}
    />
  );
}
