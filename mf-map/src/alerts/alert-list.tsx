import type { VehicleEventKind } from '@kerbside/domain/vehicles/vehicle-settings';
import { errorMessage, useDateFormats } from '@kerbside/platform';
import {
  color,
  EmptyState,
  FailedState,
  LoadingState,
  pageGutter,
  Select,
  StatusChip,
  type StatusLook,
  Typography,
} from '@kerbside/ui';
import { BellOff, CircleParking, Gauge, LogIn, LogOut } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useListVehicleEventsQuery } from '../generated/endpoints';
import { MapList } from '../live-map/map-list';
import type { MapScreen } from '../live-map/use-map-screen';
import { useEventText } from './use-event-text';

const NEWEST = 500;

const LOOKS: Record<VehicleEventKind, Omit<StatusLook, 'label'>> = {
  speeding: { tone: 'failed', icon: Gauge },
  standing: { tone: 'late', icon: CircleParking },
  geofence_entered: { tone: 'underWay', icon: LogIn },
  geofence_left: { tone: 'unassigned', icon: LogOut },
};

const FILTERS = {
  all: '',
  speeding: 'speeding',
  standing: 'standing',
  geofences: 'geofence_entered,geofence_left',
};

/** The day's alerts and geofence crossings, of the chosen vehicle or of all. */
export function AlertList({ address: { date, vehicleId }, spot, showSpot, hoveredId, onHover }: MapScreen) {
  const { t } = useTranslation('mf-map');
  const { time } = useDateFormats();
  const describe = useEventText();
  const [kinds, setKinds] = useState('');
  const {
    currentData: page,
    error,
    refetch,
  } = useListVehicleEventsQuery({
    date,
    vehicleId: vehicleId ?? undefined,
    kinds: kinds || undefined,
    limit: NEWEST,
  });

  function content() {
    if (!page)
      return error ? <FailedState description={errorMessage(error)} onRetry={refetch} /> : <LoadingState />;
    if (page.data.length === 0)
      return (
        <EmptyState
          icon={BellOff}
          title={t('alerts.none.title')}
          description={t('alerts.none.description')}
        />
      );
    return (
      <MapList
        label={t('map.alerts')}
        rows={page.data}
        selectedId={spot?.id ?? null}
        hoveredId={hoveredId}
        onHover={onHover}
        onSelect={({ id, lat, lng, happened_at, vehicle_name }) =>
          showSpot({ id, place: { lat, lng }, text: `${time(happened_at)} ${vehicle_name}` })
        }
      >
        {(event) => (
          <>
            <div style={{ fontWeight: 500 }}>{event.vehicle_name}</div>
            <div>
              <StatusChip {...LOOKS[event.kind]} label={t(`alerts.kinds.${event.kind}`)} />
            </div>
            <div>{describe(event)}</div>
            <div>{time(event.happened_at)}</div>
          </>
        )}
      </MapList>
    );
  }

  return (
    <>
      <Select
        aria-label={t('alerts.filter')}
        options={Object.entries(FILTERS).map(([name, value]) => ({
          value,
          label: t(`alerts.filters.${name}`),
        }))}
        value={kinds}
        onChange={({ target }) => setKinds(target.value)}
        sx={{ ml: pageGutter, mr: 1.5, mb: 1 }}
      />
      {content()}
      {page && page.total_count > NEWEST && (
        <Typography variant="caption" sx={{ px: pageGutter, py: 1, color: color.textSecondary }}>
          {t('alerts.newest', { shown: NEWEST, total: page.total_count })}
        </Typography>
      )}
    </>
  );
}
