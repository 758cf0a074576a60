import type { DriverStop } from '@kerbside/domain/driver/driver-day';
import { StatusChip } from '@kerbside/ui';
import { CircleX, Clock, MessageSquareText, Navigation, Package, User, Warehouse } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Fact, PlaceCard } from '../layout/place-card';

export function PickUpChip({ stop: { pick_up } }: { stop: DriverStop }) {
  const { t } = useTranslation('driver');
  if (pick_up?.stage === 'heading')
    return <StatusChip tone="underWay" icon={Navigation} label={t('pickUp.heading')} />;
  if (pick_up?.failure) return <StatusChip tone="failed" icon={CircleX} label={t('pickUp.failed')} />;
  return <StatusChip tone="assigned" icon={Warehouse} label={t('pickUp.title')} />;
}

export function PickUpCard({ stop, children }: { stop: DriverStop; children?: ReactNode }) {
  const { t } = useTranslation('driver');
  const facts = (
    <>
      <Fact icon={User} label={t('stop.recipient')}>
        {stop.pick_up_from}
      </Fact>
      <Fact icon={Clock} label={t('stop.window')}>
        {stop.pick_up_time}
      </Fact>
      <Fact icon={Package}>{t('pickUp.bound', { count: stop.parcels.count, address: stop.address })}</Fact>
      <Fact icon={CircleX} label={t('pickUp.failed')}>
        {stop.pick_up?.failure}
      </Fact>
      <Fact icon={MessageSquareText} label={t('stop.instructions')}>
        {stop.instructions}
      </Fact>
    </>
  );
  return (
    <PlaceCard
      code={stop.do_number}
      chip={<PickUpChip stop={stop} />}
      title={stop.pick_up_address ?? ''}
      destination={stop.pick_up?.location ?? stop.pick_up_address}
      phoneNumbers={stop.details?.sender_phone_number ?? null}
      facts={facts}
    >
      {children}
    </PlaceCard>
  );
}
