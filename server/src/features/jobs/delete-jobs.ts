import { isOutcome } from '@kerbside/domain/jobs/job-status';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { message } from '../../platform/messages';
import { readJobSettings } from '../job-settings/read-job-settings';
import { checkPermission } from './changes/check-scope';
import { JobBatch } from './changes/job-batch';
import type { JobDraft } from './changes/job-draft';
import { jobHooks } from './changes/job-hooks';
import { JobIdentities, lockIdentities } from './changes/job-identities';
import { readVehicleIds } from './changes/references';
import { type JobResult, refusal } from './job-result';
import { readNextAttempts } from './reattempt-jobs';

const undeletable = (text: string) => refusal('forbidden', 'status', 'undeletable', text);

/** Flags up to 500 jobs as deleted. A job with an outcome needs both a permission and a setting. */
export async function deleteJobs(tx: TenantTransaction, actor: Actor, ids: string[]): Promise<JobResult[]> {
  checkPermission(actor, 'jobs.delete');
  const batch = await JobBatch.lock(tx, actor, ids, { progressOnly: true });
  const deletesFinished =
    actor.permissions.has('jobs.delete_completed') && (await readJobSettings(tx)).delete_completed_jobs;
  const objections = new Map<string, string>();
  for (const guard of jobHooks.deletionGuards ?? [])
    for (const [id, text] of await guard(tx, ids)) objections.set(id, text);

  const results = ids.map((id) =>
    batch.change(id, (draft) => {
      if (isOutcome(draft.job.status) && !deletesFinished) throw undeletable(message('jobs.undeletable'));
      const objection = objections.get(id);
      if (objection) throw undeletable(objection);
      draft.setDeleted(true);
    }),
  );
  await batch.save();
  return results;
}

/** Brings deleted jobs back, unless their places have been taken since. */
export async function restoreJobs(tx: TenantTransaction, actor: Actor, ids: string[]): Promise<JobResult[]> {
  checkPermission(actor, 'jobs.delete');
  await lockIdentities(tx);
  const vehicleIds = await readVehicleIds(tx);
  const batch = await JobBatch.lock(tx, actor, ids, { withDeleted: true });
  const identities = await JobIdentities.read(tx, actor, batch.jobs);
  const checkChain = await readChainCheck(tx, batch);

  const results = ids.map((id) =>
    batch.change(id, (draft) => {
      const { job } = draft;
      if (!job.deleted_at) return;
      checkChain(draft);
      identities.claim(job);
      draft.setDeleted(false);
      // A finished job keeps the vehicle that did it.
      if (!isOutcome(job.status) && !vehicleIds.has(job.vehicle_id ?? '')) draft.assign(null);
    }),
  );
  await batch.save();
  return results;
}

/** A deleted reattempt comes back only to a job that is still failed and has no other next attempt. */
export async function readChainCheck(tx: TenantTransaction, batch: JobBatch) {
  const ids = batch.jobs.flatMap((job) => (job.deleted_at && job.previous_attempt_id) || []);
  const open = new Set<string>();
  if (ids.length > 0) {
    const taken = await readNextAttempts(tx, ids);
    const earlier = await tx.db.selectFrom('jobs').select(['id', 'status']).where('id', 'in', ids).execute();
    for (const { id, status } of earlier) if (status === 'failed' && !taken.has(id)) open.add(id);
  }
  return ({ job }: JobDraft): void => {
    if (job.previous_attempt_id && !open.delete(job.previous_attempt_id))
      throw refusal('update_failed', 'attempt', 'is already taken', message('jobs.attemptSuperseded'));
  };
}
