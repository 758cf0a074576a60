import type { Outcome } from '@kerbside/domain/jobs/job-status';
import type { DriverActor } from '../../platform/actor';
import { insertRows } from '../../platform/database/insert-rows';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { newId } from '../../platform/ids';
import { ANNOUNCED_COLUMNS, announceJobs } from '../jobs/changes/announce-jobs';
import { JobBatch } from '../jobs/changes/job-batch';
import { actorColumns } from '../jobs/changes/save-drafts';
import { obstacleFor } from '../jobs/head-to-job';

export interface NewProof {
  jobId: string;
  outcome: Outcome;
  happenedAt: Date;
  /** A failure needs one. */
  reason?: string | null;
  note?: string | null;
  receivedBy?: string | null;
  place?: { lat: number; lng: number } | null;
  /** The files may arrive before or after the proof. */
  signatureFileId?: string | null;
  photoFileIds?: string[];
}

/**
 * Records up to 500 proofs and gives their jobs their outcomes. A proof for a job that has moved on is kept
 * and flagged, never dropped; each answer's value is that flag, or null.
 */
export async function recordProofs(tx: TenantTransaction, driver: DriverActor, proofs: NewProof[]) {
  const batch = await JobBatch.lock(
    tx,
    driver,
    proofs.map(({ jobId }) => jobId),
    { withDeleted: true },
  );
  const results = proofs.map((proof) =>
    batch.change(proof.jobId, (draft) => {
      const flag = obstacleFor(driver, draft.job);
      if (flag) draft.record('proof_flagged', [], proof);
      else draft.changeStatus(proof.outcome, proof);
      return flag;
    }),
  );

  const kept = proofs.flatMap((proof, index) => {
    const result = results[index];
    return result && !result.error ? [{ ...proof, id: newId(), flag: result.value }] : [];
  });
  await insertRows(
    tx,
    'proofs',
    kept.map(({ id, flag, outcome, reason, note, place, ...proof }) => ({
      ...{ id, flag, outcome, reason, note, lat: place?.lat, lng: place?.lng },
      ...actorColumns(driver),
      job_id: proof.jobId,
      received_by: proof.receivedBy,
      happened_at: proof.happenedAt,
      created_at: tx.now,
    })),
  );
  await insertRows(
    tx,
    'proof_files',
    kept.flatMap(({ id, signatureFileId, photoFileIds = [] }) => [
      ...(signatureFileId
        ? [{ proof_id: id, kind: 'signature', position: 0, file_id: signatureFileId }]
        : []),
      ...photoFileIds.map((file_id, position) => ({ proof_id: id, kind: 'photo', position, file_id })),
    ]),
  );
  await batch.save();
  return results;
}

/** Tells whoever watches a job that a file of its proof has now arrived. */
export async function announceProofFile(tx: TenantTransaction, fileId: string): Promise<void> {
  const jobs = await tx.db
    .selectFrom('proof_files')
    .innerJoin('proofs', 'proofs.id', 'proof_files.proof_id')
    .innerJoin('jobs', 'jobs.id', 'proofs.job_id')
    .select(ANNOUNCED_COLUMNS.map((column) => `jobs.${column}` as const))
    .where('file_id', '=', fileId)
    .execute();
  announceJobs(tx, jobs);
}
