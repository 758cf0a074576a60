import { usePermission } from '@kerbside/platform';
import type { Job } from '../generated/endpoints';

/** The server says whether this user may still change a job in its status. */
export function useCanEdit(job: Job | undefined): boolean {
  const canUpdate = usePermission('jobs.update');
  return !job || (canUpdate && job.status_editable === true);
}
