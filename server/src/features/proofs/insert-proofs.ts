import type { ProofFlag } from '@kerbside/domain/jobs/job-history';
import type { Outcome } from '@kerbside/domain/jobs/job-status';
import type { Actor } from '../../platform/actor';
import { insertRows } from '../../platform/database/insert-rows';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { newId } from '../../platform/ids';
import { actorColumns } from '../jobs/changes/save-drafts';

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

export async function insertProofs(
  tx: TenantTransaction,
  actor: Actor,
  proofs: (NewProof & { flag: ProofFlag | null })[],
): Promise<void> {
  const kept = proofs.map((proof) => ({ ...proof, id: newId() }));
  await insertRows(
    tx,
    'proofs',
    kept.map(({ id, flag, outcome, reason, note, place, ...proof }) => ({
      ...{ id, flag, outcome, reason, note, lat: place?.lat, lng: place?.lng },
      ...actorColumns(actor),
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
}
