import { isCompleted } from '@kerbside/domain/jobs/job-status';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError } from '../../platform/errors';
import { message } from '../../platform/messages';
import { JobBatch } from '../jobs/changes/job-batch';
import type { JobRow } from '../jobs/tables';
import type { Rating } from '../jobs/views/read-ratings';
import { readLockerOutcome } from '../lockers/current-bookings';
import { invalidLink, type LinkHolder, selectAttempts } from './open-link';
import { recipientActor } from './recipient-actor';

export async function mayRate(
  tx: TenantTransaction,
  { settings, isLimited }: LinkHolder,
  { id, status }: JobRow,
): Promise<boolean> {
  if (!settings.ask_rating || isLimited || !isCompleted(status)) return false;
  return !(await readLockerOutcome(tx, id)).isUncollected;
}

/** A job takes one rating, which stands in place of any that was given at the door. */
export async function rateJob(tx: TenantTransaction, holder: LinkHolder, rating: Rating): Promise<void> {
  const id = (await selectAttempts(tx, holder.token).select('id').execute()).at(-1)?.id;
  const batch = await JobBatch.lock(tx, recipientActor(holder.organisation), id ? [id] : []);
  const [job] = batch.jobs;
  if (!job) throw invalidLink();
  if (!(await mayRate(tx, holder, job))) throw new ApiError('conflict', message('tracking.cannotRate'));

  const added = await tx.db
    .insertInto('job_ratings')
    .values({ ...rating, job_id: job.id, created_at: tx.now })
    .onConflict((conflict) => conflict.doNothing())
    .returning('job_id')
    .executeTakeFirst();
  if (!added) throw new ApiError('conflict', message('tracking.alreadyRated'));
  batch.change(job.id, (draft) => draft.record('rated'));
  await batch.save();
}
