import { Box, color, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { Tracking } from '../generated/endpoints';
import { Card } from '../page/page-frame';

/** What it takes to collect a parcel, while it is in its locker. */
export function LockerCard({ tracking: { locker, destination } }: { tracking: Tracking }) {
  const { t } = useTranslation('mf-tracking');
  if (locker?.stage !== 'waiting' && locker?.stage !== 'overdue') return null;
  const { collection_code, compartment, opening_hours: hours } = locker;
  return (
    <Card title={t('locker.code')}>
      {collection_code ? (
        <Typography variant="figure" component="p" sx={{ mb: 0.5, letterSpacing: '0.2em' }}>
          {collection_code}
        </Typography>
      ) : (
        <Box sx={{ mb: 1 }}>{t('locker.withheld')}</Box>
      )}
      <div>{destination.address}</div>
      {compartment && <div>{t('locker.compartment', { compartment })}</div>}
      {hours && <Box sx={{ color: color.textSecondary }}>{t('locker.hours', { hours })}</Box>}
    </Card>
  );
}
