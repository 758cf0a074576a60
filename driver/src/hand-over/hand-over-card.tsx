import type { DriverHandOver } from '@kerbside/domain/driver/driver-day';
import { StatusChip } from '@kerbside/ui';
import { ArrowLeftRight, CircleCheck, MapPin, Package, Timer } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Fact, PlaceCard } from '../layout/place-card';

export function HandOverChip({ handOver: { done_at } }: { handOver: DriverHandOver }) {
  const { t } = useTranslation('driver');
  return done_at ? (
    <StatusChip tone="completed" icon={CircleCheck} label={t('handOver.done')} />
  ) : (
    <StatusChip tone="assigned" icon={ArrowLeftRight} label={t('handOver.title')} />
  );
}

export function useHandOverText({ side, other_vehicle, consignments, eta_time }: DriverHandOver) {
  const { t } = useTranslation('driver');
  return {
    title: t(`handOver.${side}`, { vehicle: other_vehicle.name }),
    parcels: t('stop.parcels', {
      count: consignments.reduce((sum, { parcel_count }) => sum + parcel_count, 0),
    }),
    eta: eta_time && t('handOver.meet', { time: eta_time.slice(0, 5) }),
  };
}

export function HandOverCard({ handOver }: { handOver: DriverHandOver }) {
  const { title, parcels, eta } = useHandOverText(handOver);
  const facts = (
    <>
      <Fact icon={MapPin}>{handOver.address}</Fact>
      <Fact icon={Timer}>{!handOver.done_at && eta}</Fact>
      <Fact icon={Package}>{parcels}</Fact>
    </>
  );
  return (
    <PlaceCard
      chip={<HandOverChip handOver={handOver} />}
      title={title}
      destination={handOver.location ?? handOver.address}
      phoneNumbers={handOver.other_vehicle.mobile_number}
      facts={facts}
    />
  );
}
