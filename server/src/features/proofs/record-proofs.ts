import type { DriverActor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ANNOUNCED_COLUMNS, announceJobs } from '../jobs/changes/announce-jobs';
import { JobBatch } from '../jobs/changes/job-batch';
import { obstacleFor } from '../jobs/head-to-job';
import { insertProofs, type NewProof } from './insert-proofs';

export type { NewProof };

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
      if (flag) {
        draft.record('proof_flagged', [], proof);
        return flag;
      }
      if (proof.outcome !== 'failed') draft.implyPickUp(proof);
      draft.changeStatus(proof.outcome, proof);
      return null;
    }),
  );

  await insertProofs(
    tx,
    driver,
    proofs.flatMap((proof, index) => {
      const result = results[index];
      return result && !result.error ? [{ ...proof, flag: result.value }] : [];
    }),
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
