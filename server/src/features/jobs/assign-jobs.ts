import { isClosed } from '@kerbside/domain/jobs/job-status';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { message } from '../../platform/messages';
import { checkPermission } from './changes/check-scope';
import { JobBatch } from './changes/job-batch';
import { findAssignableVehicle } from './changes/references';
import { type JobResult, refusal } from './job-result';
import type { JobRow } from './tables';

export function checkAssignable({ status }: JobRow): void {
  if (isClosed(status))
    throw refusal('update_failed', 'assign_to', 'uneditable', message('jobs.unassignable'));
}

/** Gives up to 500 jobs to a vehicle, or with null to none. */
export async function assignJobs(
  tx: TenantTransaction,
  actor: Actor,
  ids: string[],
  vehicleId: string | null,
): Promise<JobResult[]> {
  checkPermission(actor, 'jobs.assign');
  if (vehicleId) await findAssignableVehicle(tx, actor, vehicleId);
  const batch = await JobBatch.lock(tx, actor, ids, { progressOnly: true });
  const results = ids.map((id) =>
    batch.change(id, (draft) => {
      checkAssignable(draft.job);
      draft.assign(vehicleId);
    }),
  );
  await batch.save();
  return results;
}
