import type { StatusGroup } from '@kerbside/domain/jobs/job-status';
import { useCountJobsByStatusQuery } from '../generated/endpoints';

export interface DayCounts {
  date: string;
  total: number;
  byStatus: Record<StatusGroup, number>;
}

export function useDayCounts(date: string) {
  const { currentData: reply, error, refetch } = useCountJobsByStatusQuery({ date });
  const counts: DayCounts | undefined = reply && {
    date,
    total: reply.total_count,
    byStatus: reply.data as DayCounts['byStatus'],
  };
  return { counts, error, refetch };
}
