import { distanceMeters } from '@kerbside/domain/positions/distance';
import { errorMessage, useDateFormats, useUnits } from '@kerbside/platform';
import { EmptyState, FailedState, LoadingState, StatusChip, type StatusLook } from '@kerbside/ui';
import { CircleParking, Gauge, LocateOff, Route } from 'lucide-react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { type MapJob, placeOf } from '../live-map/map-jobs';
import { MapList } from '../live-map/map-list';
import type { MapScreen } from '../live-map/use-map-screen';
import { DayFigures } from './day-figures';
import { type LogEntry, toLogEntries } from './log-entries';

/** A van parks this near to the door that it serves. */
const AT_JOB_METERS = 100;

const LOOKS: Record<LogEntry['kind'], Omit<StatusLook, 'label'>> = {
  stop: { tone: 'unassigned', icon: CircleParking },
  speeding: { tone: 'failed', icon: Gauge },
  gps_lost: { tone: 'late', icon: LocateOff },
};

function jobsAt({ place }: LogEntry, jobs: readonly MapJob[] = []): string[] {
  return jobs.flatMap((job) => {
    const door = placeOf(job);
    return door && distanceMeters(door, place) <= AT_JOB_METERS ? job.do_number : [];
  });
}

function Entries({ routeLog: { log, error, refetch }, day, spot, showSpot, hoveredId, onHover }: MapScreen) {
  const { t } = useTranslation('mf-map');
  const { time } = useDateFormats();
  const units = useUnits();
  const entries = useMemo(() => (log ? toLogEntries(log) : []), [log]);

  if (!log)
    return error ? <FailedState description={errorMessage(error)} onRetry={refetch} /> : <LoadingState />;
  if (entries.length === 0) {
    const state = log.points.length > 0 ? 'uneventful' : 'empty';
    return (
      <EmptyState
        icon={Route}
        title={t(`routeLog.${state}.title`)}
        description={t(`routeLog.${state}.description`)}
      />
    );
  }

  function describe(entry: LogEntry): string {
    if (entry.kind === 'speeding') return t('routeLog.topSpeed', { speed: units.speed(entry.topSpeed) });
    if (entry.kind === 'gps_lost') return t('routeLog.unseen', { distance: units.distance(entry.meters) });
    return jobsAt(entry, day.counted).join(', ') || t('routeLog.noJobHere');
  }

  return (
    <MapList
      label={t('routeLog.title')}
      rows={entries}
      selectedId={spot?.id ?? null}
      hoveredId={hoveredId}
      onHover={onHover}
      onSelect={({ id, kind, place, from }) =>
        showSpot({ id, place, text: `${time(from)} ${t(`routeLog.kinds.${kind}`)}` })
      }
    >
      {(entry) => (
        <>
          <div>{`${time(entry.from)}–${time(entry.until)}`}</div>
          <div>
            <StatusChip {...LOOKS[entry.kind]} label={t(`routeLog.kinds.${entry.kind}`)} />
          </div>
          <div>{describe(entry)}</div>
          <div>
            {t('routeLog.minutes', {
              count: Math.ceil((Date.parse(entry.until) - Date.parse(entry.from)) / 60_000),
            })}
          </div>
        </>
      )}
    </MapList>
  );
}

export function RouteLogList(screen: MapScreen) {
  const { t } = useTranslation('mf-map');
  const { chosenVehicle, fleetQuery } = screen.day;
  if (!chosenVehicle)
    return fleetQuery.isLoading ? (
      <LoadingState />
    ) : (
      <EmptyState icon={Route} title={t('map.chooseVehicle')} />
    );
  return (
    <>
      <DayFigures {...screen} vehicle={chosenVehicle} />
      <Entries {...screen} />
    </>
  );
}
