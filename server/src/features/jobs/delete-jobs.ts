import { isOutcome } from '@kerbside/domain/jobs/job-status';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { message } from '../../platform/messages';
import { checkPermission } from './changes/check-scope';
import { JobBatch } from './changes/job-batch';
import { JobIdentities, lockIdentities } from './changes/job-identities';
import { readReferences } from './changes/references';
import { type JobResult, refusal } from './job-result';

/** Flags up to 500 jobs as deleted. A job with an outcome stays: its proof is a record. */
export async function deleteJobs(tx: TenantTransaction, actor: Actor, ids: string[]): Promise<JobResult[]> {
  checkPermission(actor, 'jobs.delete');
  const batch = await JobBatch.lock(tx, actor, ids);
  const results = ids.map((id) =>
    batch.change(id, (draft) => {
      if (isOutcome(draft.job.status))
        throw refusal('forbidden', 'status', 'undeletable', message('jobs.undeletable'));
      draft.setDeleted(true);
    }),
  );
  await batch.save();
  return results;
}

/** Brings deleted jobs back, unless their numbers have been taken since. */
export async function restoreJobs(tx: TenantTransaction, actor: Actor, ids: string[]): Promise<JobResult[]> {
  checkPermission(actor, 'jobs.delete');
  await lockIdentities(tx);
  const batch = await JobBatch.lock(tx, actor, ids, { withDeleted: true });
  const jobs = ids.flatMap((id) => batch.get(id)?.job ?? []);
  const identities = await JobIdentities.read(tx, actor, jobs);
  const { assign_to: vehicles } = await readReferences(
    tx,
    jobs.map(({ vehicle_id }) => ({ vehicle_id })),
  );

  const results = ids.map((id) =>
    batch.change(id, (draft) => {
      if (!draft.job.deleted_at) return;
      identities.claim(draft.job);
      draft.setDeleted(false);
      if (!vehicles.some((vehicle) => vehicle.id === draft.job.vehicle_id)) draft.assign(null);
    }),
  );
  await batch.save();
  return results;
}
