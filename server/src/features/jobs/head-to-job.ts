import type { ProofFlag } from '@kerbside/domain/jobs/job-history';
import { isDriverOpen, isOutcome } from '@kerbside/domain/jobs/job-status';
import type { Actor, DriverActor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { JobBatch } from './changes/job-batch';
import type { JobRow } from './tables';

export const NO_ARRIVAL = { arrived_at: null, arrived_lat: null, arrived_lng: null, arrived_address: null };

/** Why a driver's action cannot change this job, which moved on while the phone was out of touch. */
export function obstacleFor(driver: Actor, job: JobRow): ProofFlag | null {
  if (job.deleted_at) return 'deleted';
  if (isOutcome(job.status)) return 'already_finished';
  if (job.vehicle_id !== driver.id) return 'reassigned';
  return isDriverOpen(job.status) ? null : 'not_released';
}

/** The driver sets off for a job, skipping any other. Answers with what stood in the way, or null. */
export async function headToJob(
  tx: TenantTransaction,
  driver: DriverActor,
  jobId: string,
  happenedAt: Date,
): Promise<ProofFlag | 'unknown_job' | null> {
  const batch = await JobBatch.lock(tx, driver, [jobId], { withDeleted: true, settingOffWith: [driver.id] });
  const result = batch.change(jobId, (draft) => {
    const obstacle = obstacleFor(driver, draft.job);
    if (obstacle) return obstacle;
    draft.implyPickUp({ happenedAt });
    if (draft.job.status !== 'head_to_delivery') draft.write(NO_ARRIVAL);
    draft.changeStatus('head_to_delivery', { happenedAt });
    return null;
  });
  await batch.save();
  return result.error ? 'unknown_job' : result.value;
}
