import type { DriverStop, StopItem } from '@kerbside/domain/driver/driver-day';
import { isOutcome } from '@kerbside/domain/jobs/job-status';
import { Alert, Box, color, EmptyState, Typography } from '@kerbside/ui';
import { MapPinOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useDayFormats } from '../day/use-day-formats';
import { MainButton } from '../layout/main-button';
import { Screen } from '../layout/screen';
import { cardList, Section } from '../layout/section';
import { DAY, goBack, replaceRoute } from '../navigation/route';
import { StopActions } from './stop-actions';
import { StopCard } from './stop-card';
import { StopDetails } from './stop-details';
import { useStopFields } from './use-stop-fields';

export function StopScreen({ stop }: { stop: DriverStop }) {
  const { t } = useTranslation('driver');
  const isDone = isOutcome(stop.status);
  return (
    <Screen
      title={t(`domain:jobTypes.${stop.type}`)}
      onBack={goBack}
      actions={!isDone && <StopActions stop={stop} showAll />}
    >
      {isDone && <Outcome stop={stop} />}
      <StopCard stop={stop} />
      <StopDetails stop={stop} />
      {stop.items.length > 0 && (
        <Section title={t('stop.items')}>
          <Box component="ul" sx={cardList}>
            {stop.items.map((item, index) => (
              <ItemRow key={index} item={item} stop={stop} />
            ))}
          </Box>
        </Section>
      )}
    </Screen>
  );
}

export function MissingStopScreen() {
  const { t } = useTranslation('driver');
  return (
    <Screen
      title={t('stop.missing.screen')}
      actions={<MainButton onClick={() => replaceRoute(DAY)}>{t('stop.missing.back')}</MainButton>}
    >
      <EmptyState
        role="alert"
        icon={MapPinOff}
        title={t('stop.missing.title')}
        description={t('stop.missing.description')}
      />
    </Screen>
  );
}

function Outcome({ stop }: { stop: DriverStop }) {
  const { t } = useTranslation('driver');
  const format = useDayFormats();
  const hasFailed = stop.status === 'failed';
  const name = stop.received_by_sent_by;
  const facts = [
    t(`domain:statuses.${stop.status}`),
    stop.pod_at && format.time(stop.pod_at),
    hasFailed ? stop.reason : name && t(`${stop.type}.signedBy`, { name }),
  ];
  return <Alert severity={hasFailed ? 'error' : 'success'}>{facts.filter(Boolean).join(' · ')}</Alert>;
}

function ItemRow({ item, stop }: { item: StopItem; stop: DriverStop }) {
  const { t } = useTranslation('driver');
  const { sku, description, quantity, unit_of_measure: unit } = item;
  const details = useStopFields(stop).list(item.details, 'items.');
  return (
    <Box component="li" sx={{ display: 'flex', gap: 2, px: 2, py: 1.5 }}>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        {description && <Typography>{description}</Typography>}
        {sku && (
          <Typography variant="mono" component="p" sx={{ color: color.textSecondary }}>
            {sku}
          </Typography>
        )}
        {details.map(({ path, label, value }) => (
          <Typography key={path} sx={{ color: color.textSecondary }}>
            {t('stop.detail', { label, value })}
          </Typography>
        ))}
      </Box>
      {quantity && (
        <Typography sx={{ maxWidth: '40%', fontWeight: 600, textAlign: 'right' }}>
          {t(unit ? 'stop.quantityWithUnit' : 'stop.quantity', { quantity, unit })}
        </Typography>
      )}
    </Box>
  );
}
