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

/** Held, returned and cancelled jobs are on nobody's round, so they do not keep a day from ending. */
export function progressOf(byStatus: DayCounts['byStatus']) {
  const finished = byStatus.completed + byStatus.completed_partial + byStatus.failed;
  return { finished, total: finished + byStatus.unassigned + byStatus.assigned + byStatus.under_way };
}
