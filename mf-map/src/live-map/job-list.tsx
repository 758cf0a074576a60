import { AppLink, errorMessage, links } from '@kerbside/platform';
import {
  Button,
  color,
  EmptyState,
  FailedState,
  fontFamily,
  JobStatusChip,
  LatenessChip,
  LoadingState,
  NoMatchesState,
} from '@kerbside/ui';
import { Package } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { placeOf } from './map-jobs';
import { MapList } from './map-list';
import type { MapScreen } from './use-map-screen';

export function JobList({ address, day, selection, hoveredId, onHover, reveal }: MapScreen) {
  const { jobsQuery, dayJobs, jobs, fleetQuery } = day;
  const { t } = useTranslation('mf-map');

  if (!dayJobs) {
    if (jobsQuery.isError)
      return <FailedState description={errorMessage(jobsQuery.error)} onRetry={jobsQuery.refetch} />;
    return <LoadingState rows={8} />;
  }
  if (dayJobs.length === 0) {
    return (
      <EmptyState
        icon={Package}
        title={t('map.noJobs.title')}
        description={t('map.noJobs.description')}
        actions={
          <Button component={AppLink} to={links.day(address.date)} variant="contained">
            {t('map.noJobs.action')}
          </Button>
        }
      />
    );
  }
  if (jobs.length === 0) {
    return (
      <NoMatchesState
        onClear={() =>
          address.change({
            status: null,
            query: null,
            unplaced: null,
            group: null,
            ...(address.type === 'all' && { vehicle: null }),
          })
        }
      />
    );
  }

  return (
    <MapList
      label={t('map.jobs')}
      rows={jobs}
      picking={
        address.isSelecting ? { ids: selection.ids, onToggle: ({ id }) => selection.toggle([id]) } : undefined
      }
      selectedId={address.jobId}
      hoveredId={hoveredId}
      onHover={onHover}
      onSelect={(job) => {
        address.change({ job: job.id });
        reveal(placeOf(job));
      }}
    >
      {(job) => (
        <>
          <div style={{ fontFamily: fontFamily.mono }}>{job.do_number}</div>
          <div>
            <LatenessChip lateness={job.lateness} />{' '}
            <JobStatusChip status={job.status} type={job.type} assigned={job.vehicle_id !== null} />
          </div>
          <div>{job.address}</div>
          {placeOf(job) ? (
            <div style={{ maxWidth: 120 }}>
              {fleetQuery.data?.find(({ id }) => id === job.vehicle_id)?.name}
            </div>
          ) : (
            <div style={{ color: color.status.late.text }}>{t('map.noLocation')}</div>
          )}
        </>
      )}
    </MapList>
  );
}
