import type { ActionFlag, DriverAction } from '@kerbside/domain/driver/driver-actions';
import type { DriverActor } from '../../../platform/actor';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { recordDriverPayments } from '../../cash/record-driver-payments';
import { headToJob } from '../../jobs/head-to-job';
import { type NewProof, recordProofs } from '../../proofs/record-proofs';

type JobAction = Exclude<DriverAction, { kind: 'position' }>;

function toProof(action: Exclude<JobAction, { kind: 'head_to' }>, happenedAt: Date): NewProof {
  const { note, location, photo_file_ids } = action.payload;
  const proof = {
    jobId: action.job_id,
    happenedAt,
    note: note || null,
    place: location,
    photoFileIds: photo_file_ids,
  };
  if (action.kind === 'fail') return { ...proof, outcome: 'failed', reason: action.payload.reason };
  const { name, signature_file_id } = action.payload;
  return { ...proof, outcome: 'completed', receivedBy: name || null, signatureFileId: signature_file_id };
}

/** Does what an action says, through the use cases that every change of a job takes. Answers with its flag. */
export async function applyAction(
  tx: TenantTransaction,
  driver: DriverActor,
  action: JobAction,
): Promise<ActionFlag | null> {
  const happenedAt = new Date(action.happened_at);
  if (action.kind === 'head_to') return headToJob(tx, driver, action.job_id, happenedAt);
  const [result] = await recordProofs(tx, driver, [toProof(action, happenedAt)]);
  const payment = action.kind === 'complete' && action.payload.payment;
  if (payment)
    await recordDriverPayments(tx, driver, [{ ...payment, jobId: action.job_id, takenAt: happenedAt }]);
  return !result || result.error ? 'unknown_job' : result.value;
}
