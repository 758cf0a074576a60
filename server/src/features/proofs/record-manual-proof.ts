import type { ItemValues } from '@kerbside/domain/jobs/check-job';
import { isOutcome } from '@kerbside/domain/jobs/job-status';
import Big from 'big.js';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { message } from '../../platform/messages';
import { checkPermission } from '../jobs/changes/check-scope';
import { JobBatch } from '../jobs/changes/job-batch';
import type { DraftItem } from '../jobs/changes/job-draft';
import { areSameItems } from '../jobs/changes/read-job-input';
import { type JobResult, refusal } from '../jobs/job-result';
import type { ItemRow } from '../jobs/tables';
import { readItems } from '../jobs/views/job-parts';
import { insertProofs, type ProofParts } from './insert-proofs';
import type { ProofItem } from './tables';

export type ItemResult = Pick<ItemValues, 'actual_quantity' | 'reject_quantity' | 'reject_reason'> & {
  id: string;
};

/** The office records an outcome for a driver who could not. Unlike a phone's, a proof that does not fit is refused. */
export async function recordManualProof(
  tx: TenantTransaction,
  actor: Actor,
  proof: ProofParts & { items: ItemResult[] },
): Promise<JobResult> {
  checkPermission(actor, 'jobs.manual_pod');
  const batch = await JobBatch.lock(tx, actor, [proof.jobId]);
  const stored = (await readItems(tx, [proof.jobId])).get(proof.jobId) ?? [];

  const result = batch.change(proof.jobId, (draft) => {
    if (isOutcome(draft.job.status))
      throw refusal('update_failed', 'outcome', 'invalid_transition', message('jobs.reopenFirst'));
    if (proof.happenedAt > tx.now)
      throw refusal('validation_failed', 'happened_at', 'out_of_range', message('jobs.proofInFuture'));

    const items = withResults(stored, proof.items);
    if (proof.outcome === 'completed_partial') checkPartial(items);
    if (!areSameItems(items, stored)) {
      draft.set({}, items);
      draft.record('updated', ['items']);
    }
    if (proof.outcome !== 'failed') draft.implyPickUp(proof);
    draft.changeStatus(proof.outcome, proof);
  });
  if (result.error) return result;

  const items = proof.items.map((told) => toProofItem(told, stored));
  await insertProofs(tx, actor, [{ ...proof, items, flag: null }]);
  await batch.save();
  return result;
}

function toProofItem({ id, ...told }: ItemResult, stored: ItemRow[]): ProofItem {
  const item = { ...stored.find((candidate) => candidate.id === id), ...told };
  const text = (value: unknown) => (value === null || value === undefined ? null : String(value));
  return {
    id,
    name: item.description ?? item.sku ?? null,
    actual_quantity: text(item.actual_quantity),
    reject_quantity: text(item.reject_quantity),
    reject_reason: text(item.reject_reason),
    serial_numbers: [],
    expected_serial_numbers: null,
  };
}

const amount = (quantity: unknown) => new Big(String(quantity ?? 0));

function withResults(stored: ItemRow[], results: ItemResult[]): DraftItem[] {
  const items = new Map<string, DraftItem>(stored.map((item) => [item.id, item]));
  for (const [index, result] of results.entries()) {
    const item = items.get(result.id);
    if (!item)
      throw refusal('validation_failed', `items.${index}.id`, 'not_found', message('jobs.unknownItem'));
    if (item.quantity && amount(result.reject_quantity).gt(amount(item.quantity))) {
      const text = message('jobs.rejectsTooMany', { quantity: String(item.quantity) });
      throw refusal('validation_failed', `items.${index}.reject_quantity`, 'out_of_range', text);
    }
    items.set(result.id, { ...item, ...result });
  }
  return [...items.values()];
}

/** Where there are quantities to tell by, partial means some accepted and some rejected. */
function checkPartial(items: DraftItem[]): void {
  if (!items.some(({ quantity }) => quantity)) return;
  const isRejected = ({ reject_quantity }: DraftItem) => amount(reject_quantity).gt(0);
  const isAccepted = ({ actual_quantity, quantity, reject_quantity }: DraftItem) =>
    amount(actual_quantity ?? amount(quantity ?? 1).minus(amount(reject_quantity))).gt(0);
  if (!items.some(isRejected) || !items.some(isAccepted))
    throw refusal('validation_failed', 'items', 'invalid', message('jobs.notPartial'));
}
