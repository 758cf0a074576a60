import { subscribeToPositions } from '@kerbside/api';
import { isFreshFix } from '@kerbside/domain/positions/gps-status';
import { type JobMarker, JobsLayer, type MapHandle, MapView, type Van, VansLayer } from '@kerbside/map';
import { type Ref, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { Vehicle } from '../fleet/use-fleet';
import { useGetInstallationQuery } from '../generated/endpoints';
import { groupOf, type MapJob, placeOf } from './map-jobs';
import { MapTally } from './map-tally';
import type { MapAddress } from './use-map-address';
import type { MapDay } from './use-map-day';

interface DayMapProps {
  address: MapAddress;
  day: MapDay;
  hoveredId: string | null;
  onHover(id: string | null): void;
  ref: Ref<MapHandle>;
}

function toMarkers(job: MapJob): JobMarker[] {
  const place = placeOf(job);
  return place ? [{ ...place, id: job.id, label: job.do_number, group: groupOf(job) }] : [];
}

function toVan(vehicle: Vehicle): Van {
  const { id, name, heading, tracked_at } = vehicle;
  const place = placeOf(vehicle);
  return { id, name, position: place && tracked_at ? { ...place, heading, tracked_at } : null };
}

/** A van last seen far away days ago should not shrink the day's jobs to a dot. */
function placesToFit(markers: JobMarker[], vans: Van[], selectedVanId: string | null) {
  const positions = vans.flatMap(({ id, position }) =>
    position && (!selectedVanId || id === selectedVanId) ? position : [],
  );
  if (markers.length === 0 || selectedVanId) return [...markers, ...positions];
  return [...markers, ...positions.filter(({ tracked_at }) => isFreshFix(new Date(tracked_at), new Date()))];
}

export function DayMap({ address, day, hoveredId, onHover, ref }: DayMapProps) {
  const { t } = useTranslation('mf-map');
  const { date, jobId, vehicleId, change } = address;
  const installation = useGetInstallationQuery();
  const markers = useMemo(() => day.jobs.flatMap(toMarkers), [day.jobs]);
  const vans = useMemo(() => day.vehicles.map(toVan), [day.vehicles]);
  const isLoaded = day.dayJobs !== undefined && !day.fleetQuery.isLoading;

  return (
    <MapView
      ref={ref}
      label={t('map.label')}
      tilesUrl={installation.isError ? null : installation.data?.data.basemap.tiles_url}
      fit={isLoaded ? placesToFit(markers, vans, vehicleId) : []}
      // The first jobs of a day that had only vans are worth a new look.
      fitKey={`${date} ${day.dayJobs?.length === 0}`}
    >
      <JobsLayer
        jobs={markers}
        selectedId={jobId}
        hoveredId={hoveredId}
        onSelect={(job) => change({ job, list: null })}
        onHover={onHover}
      />
      <VansLayer
        vans={vans}
        feed={subscribeToPositions}
        selectedId={vehicleId}
        hoveredId={hoveredId}
        onSelect={(vehicle) => change({ vehicle, job: null })}
        onHover={onHover}
      />
      <MapTally address={address} day={day} />
    </MapView>
  );
}
