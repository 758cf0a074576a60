import { LOAD_FIELDS } from '@kerbside/domain/jobs/job-load';
import { isClosed } from '@kerbside/domain/jobs/job-status';
import { useMemo } from 'react';
import { useGetVehicleQuery, useSearchJobsQuery } from '../generated/endpoints';

export const MAX_ROUND_JOBS = 300;

const FIELDS = ['do_number', 'type', 'status', 'vehicle_id', 'address', 'time_window', ...LOAD_FIELDS].join();

/** A vehicle's day as it is saved. */
export function useRound(date: string, vehicleId: string) {
  const skip = !vehicleId;
  const search = useSearchJobsQuery(
    {
      limit: MAX_ROUND_JOBS,
      sort: 'job_sequence',
      fields: FIELDS,
      body: { data: { date, vehicle_id: vehicleId } },
    },
    { skip },
  );
  const vehicle = useGetVehicleQuery({ id: vehicleId }, { skip }).currentData?.data;
  const page = search.currentData;
  const jobs = useMemo(() => page?.data.filter(({ status }) => status && !isClosed(status)), [page]);
  return {
    vehicleId,
    vehicle,
    /** The unfinished ones, in order. */
    jobs,
    finishedCount: (page?.data.length ?? 0) - (jobs?.length ?? 0),
    isCut: (page?.total_count ?? 0) > MAX_ROUND_JOBS,
    error: search.error,
  };
}

export type Round = ReturnType<typeof useRound>;
