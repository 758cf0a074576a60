import { errorMessage } from '@kerbside/platform';
import { FailedState, LoadingState } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { DayProgress } from '../fleet/day-progress';
import { GpsChip } from '../fleet/gps-chip';
import { NoVehiclesState } from '../fleet/no-vehicles-state';
import { useLiveVehicles } from '../fleet/use-live-vehicles';
import { placeOf } from './map-jobs';
import { MapList } from './map-list';
import type { MapScreen } from './use-map-screen';

export function VehicleList({
  address,
  day: { fleetQuery, vehicles },
  hoveredId,
  onHover,
  reveal,
}: MapScreen) {
  const { t } = useTranslation('mf-map');
  const rows = useLiveVehicles(vehicles);

  if (!fleetQuery.data) {
    if (fleetQuery.isError)
      return <FailedState description={errorMessage(fleetQuery.error)} onRetry={fleetQuery.refetch} />;
    return <LoadingState />;
  }
  if (rows.length === 0) return <NoVehiclesState />;

  return (
    <MapList
      label={t('map.vehicles')}
      rows={rows}
      selectedId={address.vehicleId}
      hoveredId={hoveredId}
      onHover={onHover}
      onSelect={(vehicle) => {
        address.change({ vehicle: vehicle.id, job: null });
        reveal(placeOf(vehicle));
      }}
    >
      {({ name, status, progress, positionAge, paired_at, tracker }) => (
        <>
          <div style={{ fontWeight: 500 }}>{name}</div>
          <div>
            <GpsChip status={status} />
          </div>
          <div>
            <DayProgress progress={progress} />
          </div>
          <div>{positionAge ?? t(paired_at || tracker ? 'fleet.noPosition' : 'fleet.notPaired')}</div>
        </>
      )}
    </MapList>
  );
}
