import { useMemo } from 'react';
import { useFleet } from '../fleet/use-fleet';
import { useListMapJobsQuery } from '../generated/endpoints';
import { filterJobs, groupOf } from './map-jobs';
import type { MapAddress } from './use-map-address';

const NONE: never[] = [];

/** The day's jobs and the fleet, narrowed as the address says. The map and the list both draw from this. */
export function useMapDay({ date, status, query, onlyUnplaced, vehicleId }: MapAddress) {
  const jobsQuery = useListMapJobsQuery({ date });
  const fleetQuery = useFleet(date);
  const dayJobs = jobsQuery.currentData?.data;

  const counted = useMemo(
    () => dayJobs && filterJobs(dayJobs, { query, onlyUnplaced, vehicleId }),
    [dayJobs, query, onlyUnplaced, vehicleId],
  );
  const jobs = useMemo(
    () => counted?.filter((job) => !status || groupOf(job) === status) ?? NONE,
    [counted, status],
  );
  const vehicles = fleetQuery.data ?? NONE;
  return { jobsQuery, fleetQuery, dayJobs, counted, jobs, vehicles };
}

export type MapDay = ReturnType<typeof useMapDay>;
