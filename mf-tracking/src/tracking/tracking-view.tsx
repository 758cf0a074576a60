import { usePageTitle } from '@kerbside/platform';
import { color, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { Tracking } from '../generated/endpoints';
import { AddressCard, ItemsCard, PinCard } from './detail-cards';
import { LazyMap } from './lazy-map';
import { PageFrame } from './page-frame';
import { ProgressCard } from './progress-card';
import { ProofCard } from './proof-card';
import { Sender, SenderCard } from './sender';
import { Summary } from './summary';
import { useSenderClock } from './use-sender-clock';

function Notes({ tracking }: { tracking: Tracking }) {
  const { t } = useTranslation('mf-tracking');
  const { foreignZone, lastDay } = useSenderClock(tracking.sender);
  return (
    <Typography variant="body2" sx={{ color: color.textSecondary }}>
      {foreignZone && `${t('notes.timeZone', { zone: foreignZone })} `}
      {t('notes.expiry', { date: lastDay(tracking.expires_at) })}
    </Typography>
  );
}

export function TrackingView({ tracking, isOutOfTouch }: { tracking: Tracking; isOutOfTouch: boolean }) {
  const { sender, destination, van, tiles_url } = tracking;
  usePageTitle(tracking.do_number);
  return (
    <PageFrame
      sender={<Sender sender={sender} />}
      summary={<Summary tracking={tracking} isOutOfTouch={isOutOfTouch} />}
      map={(destination.place || van) && <LazyMap place={destination.place} van={van} tilesUrl={tiles_url} />}
      isMapShort={tracking.outcome !== null}
    >
      <PinCard tracking={tracking} />
      <ProofCard tracking={tracking} />
      <ProgressCard tracking={tracking} />
      <AddressCard tracking={tracking} />
      <ItemsCard tracking={tracking} />
      <SenderCard sender={sender} />
      <Notes tracking={tracking} />
    </PageFrame>
  );
}
