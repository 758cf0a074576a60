import { errorMessage } from '@kerbside/platform';
import { FailedState, LoadingState } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { DayProgress } from '../fleet/day-progress';
import { GpsChip } from '../fleet/gps-chip';
import { NoVehiclesState } from '../fleet/no-vehicles-state';
import type { Vehicle } from '../fleet/use-fleet';
import { type LiveVehicle, useLiveVehicles } from '../fleet/use-live-vehicles';
import { MapList, type SharedPointing } from './map-list';
import type { MapDay } from './use-map-day';

export function VehicleList({
  day: { fleetQuery, vehicles },
  ...pointing
}: SharedPointing<Vehicle> & { day: MapDay }) {
  const { t } = useTranslation('mf-map');
  const rows = useLiveVehicles(vehicles);

  if (!fleetQuery.data) {
    if (fleetQuery.isError)
      return <FailedState description={errorMessage(fleetQuery.error)} onRetry={fleetQuery.refetch} />;
    return <LoadingState />;
  }
  if (rows.length === 0) return <NoVehiclesState />;

  return (
    <MapList<LiveVehicle> label={t('map.vehicles')} rows={rows} {...pointing}>
      {({ name, status, progress, positionAge, paired_at }) => (
        <>
          <div style={{ fontWeight: 500 }}>{name}</div>
          <div>
            <GpsChip status={status} />
          </div>
          <div>
            <DayProgress progress={progress} />
          </div>
          <div>{positionAge ?? t(paired_at ? 'fleet.noPosition' : 'fleet.notPaired')}</div>
        </>
      )}
    </MapList>
  );
}
