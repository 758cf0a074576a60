import { AppLink, errorMessage, links } from '@kerbside/platform';
import {
  Button,
  color,
  EmptyState,
  FailedState,
  fontFamily,
  JobStatusChip,
  LoadingState,
  NoMatchesState,
} from '@kerbside/ui';
import { Package } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { type MapJob, placeOf } from './map-jobs';
import { MapList, type SharedPointing } from './map-list';
import type { MapAddress } from './use-map-address';
import type { MapDay } from './use-map-day';

interface JobListProps extends SharedPointing<MapJob> {
  address: MapAddress;
  day: MapDay;
}

export function JobList({ address, day: { jobsQuery, dayJobs, jobs, vehicles }, ...pointing }: JobListProps) {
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
        onClear={() => address.change({ status: null, query: null, unplaced: null, vehicle: null })}
      />
    );
  }

  return (
    <MapList label={t('map.jobs')} rows={jobs} {...pointing}>
      {(job) => (
        <>
          <div style={{ fontFamily: fontFamily.mono }}>{job.do_number}</div>
          <div>
            <JobStatusChip status={job.status} type={job.type} assigned={job.vehicle_id !== null} />
          </div>
          <div>{job.address}</div>
          {placeOf(job) ? (
            <div style={{ maxWidth: 120 }}>{vehicles.find(({ id }) => id === job.vehicle_id)?.name}</div>
          ) : (
            <div style={{ color: color.status.late.text }}>{t('map.noLocation')}</div>
          )}
        </>
      )}
    </MapList>
  );
}
