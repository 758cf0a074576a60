import type { ItemPayload } from '@kerbside/domain/driver/driver-actions';
import { POD_RADIUS_METERS, type PodSettings } from '@kerbside/domain/driver/pod-settings';
import type { DriverActor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { readJobSettings } from '../job-settings/read-job-settings';
import { ANNOUNCED_COLUMNS, announceJobs } from '../jobs/changes/announce-jobs';
import { JobBatch } from '../jobs/changes/job-batch';
import { obstacleFor } from '../jobs/head-to-job';
import type { ItemRow, JobRow } from '../jobs/tables';
import { readItems } from '../jobs/views/job-parts';
import { insertProofs, type KeptProof, type ProofParts } from './insert-proofs';
import { haveItemsChanged, toProofItem, writeItemResults } from './item-results';
import { nearnessTo } from './nearness';

export interface NewProof extends ProofParts {
  items?: ItemPayload[];
  /** It lacks something mandatory, so it is kept without finishing the job. */
  isIncomplete?: boolean;
}

function weigh(proof: NewProof, job: JobRow, stored: ItemRow[], settings: PodSettings) {
  const nearness = nearnessTo(job, proof.place);
  const warnings = [...(proof.warnings ?? [])];
  if (settings.flag_distance && (nearness?.meters ?? 0) > POD_RADIUS_METERS)
    warnings.push('far_from_address');
  if ((proof.photoFileIds?.length ?? 0) > settings.max_photos) warnings.push('too_many_photos');
  if (proof.items && haveItemsChanged(proof.items, stored)) warnings.push('items_changed');
  const byId = new Map(stored.map((item) => [item.id, item]));
  return {
    nearness,
    warnings,
    items: (proof.items ?? []).map((told) => toProofItem(told, byId.get(told.id))),
  };
}

/**
 * Records up to 500 proofs and gives their jobs their outcomes. A proof for a job that has moved on is kept
 * and flagged, never dropped; each answer's value is the proof as it was kept.
 */
export async function recordProofs(tx: TenantTransaction, driver: DriverActor, proofs: NewProof[]) {
  const batch = await JobBatch.lock(
    tx,
    driver,
    proofs.map(({ jobId }) => jobId),
    { withDeleted: true },
  );
  const { pod } = await readJobSettings(tx);
  const items = await readItems(
    tx,
    proofs.flatMap((proof) => (proof.items ? proof.jobId : [])),
  );

  const results = proofs.map((proof) =>
    batch.change(proof.jobId, (draft): KeptProof => {
      const stored = items.get(proof.jobId) ?? [];
      const flag = obstacleFor(driver, draft.job) ?? (proof.isIncomplete ? 'incomplete' : null);
      const kept = { ...proof, ...weigh(proof, draft.job, stored, pod[draft.job.type]), flag };
      if (flag) {
        draft.record('proof_flagged', [], proof);
        return kept;
      }
      if (proof.outcome !== 'failed') draft.implyPickUp(proof);
      writeItemResults(draft, stored, kept.items);
      draft.changeStatus(proof.outcome, proof);
      return kept;
    }),
  );

  await insertProofs(
    tx,
    driver,
    results.flatMap((result) => (result.error ? [] : result.value)),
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
