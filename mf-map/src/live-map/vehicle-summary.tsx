import { callUrl, splitPhoneNumbers } from '@kerbside/domain/fields/phone-numbers';
import { vehicleFieldLabelKey } from '@kerbside/domain/vehicles/vehicle-fields';
import { DetailList, Link } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { DayProgress } from '../fleet/day-progress';
import { GpsChip } from '../fleet/gps-chip';
import { HeadingTo } from '../fleet/heading-to';
import type { Vehicle } from '../fleet/use-fleet';
import { useLiveVehicles } from '../fleet/use-live-vehicles';
import { SummaryCard } from './summary-card';

export function VehicleSummary({ vehicle, onClose }: { vehicle: Vehicle; onClose(): void }) {
  const { t } = useTranslation('mf-map');
  const [live] = useLiveVehicles([vehicle]);
  if (!live) return null;

  const { name, status, speed, battery, mobile_number } = live;
  const isMoving = status === 'connected' && speed !== null;
  return (
    <SummaryCard
      label={t('map.vehicle.summary', { name })}
      title={name}
      badge={<GpsChip status={status} />}
      onClose={onClose}
    >
      <DetailList
        details={[
          { label: t('map.vehicle.position'), value: live.positionAge ?? t('fleet.noPosition') },
          { label: t('fleet.speed'), value: isMoving && t('fleet.speedValue', { speed: Math.round(speed) }) },
          { label: t('fleet.battery'), value: battery !== null && t('fleet.batteryValue', { battery }) },
          { label: t('fleet.headingTo'), value: live.heading_to && <HeadingTo vehicle={live} /> },
          { label: t('map.jobs'), value: <DayProgress progress={live.progress} /> },
          {
            label: t(vehicleFieldLabelKey('mobile_number')),
            value:
              mobile_number &&
              splitPhoneNumbers(mobile_number).map((number) => (
                <div key={number}>
                  <Link href={callUrl(number)}>{number}</Link>
                </div>
              )),
          },
        ]}
      />
    </SummaryCard>
  );
}
