import { WITH_THE_CLOCK } from '@kerbside/domain/job-views/desk-limits';
import { OPEN_STATUSES } from '@kerbside/domain/jobs/job-status';
import { useTallyJobsQuery } from '../generated/endpoints';

/** The day's jobs that are late or at risk and can still be helped: in all, and for each vehicle. */
export function useRunningLate(date: string) {
  const { currentData, error } = useTallyJobsQuery(
    { groupBy: 'vehicle', body: { data: { date, late: true, statuses: OPEN_STATUSES } } },
    WITH_THE_CLOCK,
  );
  const tallies = currentData?.data;
  return {
    total: tallies?.reduce((sum, { total }) => sum + total, 0),
    byVehicle: new Map(tallies?.map(({ key, total }) => [key, total])),
    error,
  };
}
