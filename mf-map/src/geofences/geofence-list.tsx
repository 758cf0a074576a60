import { errorMessage } from '@kerbside/platform';
import { EmptyState, FailedState, LoadingState } from '@kerbside/ui';
import { Pentagon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Geofence } from '../generated/endpoints';
import { MapList, type SharedPointing } from '../live-map/map-list';

interface GeofenceListProps extends SharedPointing<Geofence> {
  query: { data?: { data: Geofence[] }; error?: unknown; refetch(): unknown };
  addButton: ReactNode;
}

export function GeofenceList({
  query: { data: reply, error, refetch },
  addButton,
  ...pointing
}: GeofenceListProps) {
  const { t } = useTranslation('mf-map');
  if (!reply)
    return error ? <FailedState description={errorMessage(error)} onRetry={refetch} /> : <LoadingState />;
  if (reply.data.length === 0) {
    return (
      <EmptyState
        icon={Pentagon}
        title={t('geofences.firstUse.title')}
        description={t('geofences.firstUse.description')}
        actions={addButton}
      />
    );
  }
  return (
    <MapList label={t('menu.geofences')} rows={reply.data} {...pointing}>
      {({ name, area, all_vehicles, vehicle_ids }) => (
        <>
          <div style={{ fontWeight: 500 }}>{name}</div>
          <div />
          <div>
            {area.kind === 'circle'
              ? t('geofences.circleOf', { meters: area.radius_meters })
              : t('geofences.polygonOf', { count: area.corners.length })}
          </div>
          <div>
            {all_vehicles ? t('geofences.allVehicles') : t('geofences.tagged', { count: vehicle_ids.length })}
          </div>
        </>
      )}
    </MapList>
  );
}
