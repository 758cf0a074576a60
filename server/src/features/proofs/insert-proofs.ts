import type { CompletePayload, Place } from '@kerbside/domain/driver/driver-actions';
import type { ProofWarning } from '@kerbside/domain/driver/proof-warnings';
import type { ProofFlag } from '@kerbside/domain/jobs/job-history';
import type { Outcome } from '@kerbside/domain/jobs/job-status';
import type { Actor } from '../../platform/actor';
import { insertRows } from '../../platform/database/insert-rows';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { newId } from '../../platform/ids';
import { actorColumns } from '../jobs/changes/save-drafts';
import type { Nearness } from './nearness';
import type { ProofItem, ProofReadings } from './tables';

const MAX_ACCURACY_METERS = 1_000_000;

export interface ProofParts {
  jobId: string;
  actionId?: string;
  outcome: Outcome;
  happenedAt: Date;
  /** A failure needs one. */
  reason?: string | null;
  note?: string | null;
  receivedBy?: string | null;
  place?: (Place & { isLastKnown?: boolean }) | null;
  /** The files may arrive before or after the proof. */
  signatureFileId?: string | null;
  photoFileIds?: string[];
  payment?: CompletePayload['payment'];
  readings?: Partial<ProofReadings>;
  isPinConfirmed?: boolean;
  warnings?: ProofWarning[];
}

export interface KeptProof extends ProofParts {
  flag: ProofFlag | null;
  items: ProofItem[];
  nearness?: Nearness | null;
}

function toRow(proof: KeptProof) {
  const { flag, outcome, reason, note, items, place, payment, nearness, warnings = [] } = proof;
  const accuracy = place?.accuracy ?? -1;
  return {
    ...{ flag, outcome, reason, note, items, warnings },
    ...proof.readings,
    job_id: proof.jobId,
    action_id: proof.actionId,
    received_by: proof.receivedBy,
    lat: place?.lat,
    lng: place?.lng,
    accuracy_meters: accuracy < 0 ? null : Math.round(Math.min(accuracy, MAX_ACCURACY_METERS)),
    is_last_known_place: place?.isLastKnown ?? false,
    distance_meters: nearness?.meters,
    address: nearness?.address,
    payment_amount: payment?.amount,
    payment_method: payment?.method,
    is_pin_confirmed: proof.isPinConfirmed ?? false,
    happened_at: proof.happenedAt,
  };
}

export async function insertProofs(tx: TenantTransaction, actor: Actor, proofs: KeptProof[]): Promise<void> {
  const kept = proofs.map((proof) => ({ ...proof, id: newId() }));
  await insertRows(
    tx,
    'proofs',
    kept.map((proof) => ({ ...toRow(proof), ...actorColumns(actor), id: proof.id, created_at: tx.now })),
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
