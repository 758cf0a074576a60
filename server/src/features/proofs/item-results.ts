import type { ItemPayload } from '@kerbside/domain/driver/driver-actions';
import { isRejected } from '@kerbside/domain/driver/item-outcome';
import Big from 'big.js';
import type { JobDraft } from '../jobs/changes/job-draft';
import type { ItemRow } from '../jobs/tables';
import type { ProofItem } from './tables';

const NO_RESULT = { actual_quantity: null, reject_quantity: null, reject_reason: null };

/** Counts against the quantity that the driver saw; one who saw none took or refused the whole line. */
export function toProofItem(told: ItemPayload, stored: ItemRow | undefined): ProofItem {
  const quantity = new Big(told.quantity ?? stored?.quantity ?? 1);
  const refused = told.quantity === null ? quantity : new Big(told.reject_quantity ?? 0);
  const rejected = isRejected(told) ? (refused.gt(quantity) ? quantity : refused) : null;
  return {
    id: told.id,
    name: stored?.description ?? stored?.sku ?? told.name,
    actual_quantity: quantity.minus(rejected ?? 0).toFixed(),
    reject_quantity: rejected?.toFixed() ?? null,
    reject_reason: (rejected && told.reject_reason) || null,
    serial_numbers: told.serial_numbers ?? [],
    expected_serial_numbers: stored?.serial_numbers ?? null,
  };
}

/** The office changed the items after the phone last heard of them. */
export function haveItemsChanged(told: ItemPayload[], stored: ItemRow[]): boolean {
  const isAsSeen = ({ id, quantity }: ItemPayload) =>
    stored.some((item) => item.id === id && (quantity === null || new Big(quantity).eq(item.quantity ?? -1)));
  return told.length !== stored.length || !told.every(isAsSeen);
}

function changeItems(
  draft: JobDraft,
  stored: ItemRow[],
  results: ProofItem[],
  change: (result: ProofItem) => Partial<ItemRow>,
): void {
  const byId = new Map(results.map((result) => [result.id, result]));
  if (!stored.some(({ id }) => byId.has(id))) return;
  // Saved with the outcome's own history entry: no one edited the job.
  draft.items = stored.map((item) => {
    const result = byId.get(item.id);
    return result ? { ...item, ...change(result) } : item;
  });
}

export function writeItemResults(draft: JobDraft, stored: ItemRow[], results: ProofItem[]): void {
  changeItems(
    draft,
    stored,
    results,
    ({ actual_quantity, reject_quantity, reject_reason, serial_numbers }) => ({
      ...{ actual_quantity, reject_quantity, reject_reason },
      ...(serial_numbers.length > 0 && { serial_numbers }),
    }),
  );
}

/** An item of a job that is open again has been neither accepted nor rejected. */
export function clearItemResults(draft: JobDraft, stored: ItemRow[], results: ProofItem[]): void {
  if (stored.length === 0) return;
  changeItems(draft, stored, results, ({ serial_numbers, expected_serial_numbers }) =>
    serial_numbers.length > 0 ? { serial_numbers: expected_serial_numbers } : {},
  );
  draft.items = (draft.items ?? stored).map((item) => ({ ...item, ...NO_RESULT }));
}
