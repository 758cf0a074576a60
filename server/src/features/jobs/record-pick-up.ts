import { awaitsPickUp, type PickUpStep } from '@kerbside/domain/jobs/pick-up';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { message } from '../../platform/messages';
import { checkPermission } from './changes/check-scope';
import { JobBatch } from './changes/job-batch';
import type { Circumstances, JobDraft } from './changes/job-draft';
import { obstacleFor } from './head-to-job';
import { refusal } from './job-result';

interface PickUp extends Circumstances {
  jobId: string;
  step: PickUpStep;
}

/**
 * Records what happened at a job's pick-up, as told by its driver or the office. For a driver, the answer's
 * value is what stood in the way, or null.
 */
export async function recordPickUp(tx: TenantTransaction, actor: Actor, pickUp: PickUp) {
  const isDriver = actor.kind === 'driver';
  if (!isDriver) checkPermission(actor, 'jobs.update_status');
  const batch = await JobBatch.lock(tx, actor, [pickUp.jobId], {
    withDeleted: isDriver,
    settingOffWith: pickUp.step === 'head_to' ? [] : undefined,
  });
  const result = batch.change(pickUp.jobId, (draft) => {
    const obstacle = isDriver ? obstacleFor(actor, draft.job) : null;
    if (!obstacle) takeStep(draft, pickUp, tx.now);
    return obstacle;
  });
  await batch.save();
  return result;
}

function takeStep(draft: JobDraft, { step, reason, happenedAt }: PickUp, now: Date): void {
  const { job } = draft;
  if (!awaitsPickUp(job) || job.status !== 'dispatched')
    throw refusal('update_failed', 'step', 'invalid_transition', message('jobs.noPickUpDue'));

  if (step === 'complete') {
    draft.changeStatus('picked_up', { happenedAt });
  } else if (step === 'fail') {
    if (!reason)
      throw refusal('validation_failed', 'reason', 'cannot be blank', message('jobs.pickUpNeedsReason'));
    draft.write({ pick_up_stage: 'waiting', pick_up_failed_count: (job.pick_up_failed_count ?? 0) + 1 });
    draft.record('pick_up_failed', [], { reason, happenedAt });
  } else if (job.pick_up_stage !== 'heading') {
    draft.checkAssigned();
    draft.write({ pick_up_stage: 'heading', head_to_pick_up_at: happenedAt ?? now });
    draft.record('head_to_pick_up', [], { happenedAt });
  }
}
