import { isOutcome } from '@kerbside/domain/jobs/job-status';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { message } from '../../platform/messages';
import { checkPermission } from '../jobs/changes/check-scope';
import { JobBatch } from '../jobs/changes/job-batch';
import type { Circumstances, JobDraft } from '../jobs/changes/job-draft';
import { lockIdentities } from '../jobs/changes/job-identities';
import { readVehicleIds } from '../jobs/changes/references';
import { NO_ARRIVAL } from '../jobs/head-to-job';
import { type JobResult, refusal } from '../jobs/job-result';
import { readNextAttempts } from '../jobs/reattempt-jobs';
import { decidingProof, readItems, readProofs } from '../jobs/views/job-parts';
import { clearItemResults } from './item-results';

/** Reads what it takes to open a locked job again, and answers the change that does so. */
export async function prepareReopening(tx: TenantTransaction, id: string) {
  const items = (await readItems(tx, [id])).get(id) ?? [];
  const proof = decidingProof((await readProofs(tx, [id])).get(id));
  return (draft: JobDraft, circumstances: Circumstances) => {
    clearItemResults(draft, items, proof?.items ?? []);
    draft.write({ status: 'dispatched', reason: null, pod_at: null });
    draft.record('reopened', ['status'], circumstances);
  };
}

/** Takes a job's outcome back and returns it to its driver. Its proof is kept, flagged. */
export async function reopenJob(
  tx: TenantTransaction,
  actor: Actor,
  id: string,
  reason: string | null,
): Promise<JobResult> {
  checkPermission(actor, 'jobs.manual_pod');
  // It keeps a deleted reattempt from being restored meanwhile.
  await lockIdentities(tx);
  const vehicleIds = await readVehicleIds(tx);
  const batch = await JobBatch.lock(tx, actor, [id]);
  const nextAttempts = await readNextAttempts(tx, [id]);
  const reopen = await prepareReopening(tx, id);

  const result = batch.change(id, (draft) => {
    if (!reason)
      throw refusal('validation_failed', 'reason', 'cannot be blank', message('jobs.reopenNeedsReason'));
    if (!isOutcome(draft.job.status))
      throw refusal('update_failed', 'status', 'invalid_transition', message('jobs.notFinished'));
    if (nextAttempts.has(id))
      throw refusal('update_failed', 'status', 'invalid_transition', message('jobs.alreadyReattempted'));
    draft.write(NO_ARRIVAL);
    reopen(draft, { reason });
    if (!vehicleIds.has(draft.job.vehicle_id ?? '')) draft.assign(null);
  });
  if (result.error) return result;

  await tx.db
    .updateTable('proofs')
    .set({ flag: 'reopened' })
    .where('job_id', '=', id)
    .where('flag', 'is', null)
    .execute();
  await batch.save();
  return result;
}
