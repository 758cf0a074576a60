import type { Outcome } from '../jobs/job-status';
import type { ItemPayload } from './driver-actions';

export const isRejected = ({ reject_quantity }: ItemPayload) => Number(reject_quantity ?? 0) > 0;

export const isAccepted = (item: ItemPayload) =>
  !isRejected(item) || Number(item.quantity ?? 0) > Number(item.reject_quantity);

/** Partial means some quantity accepted and some rejected. */
export function outcomeOfItems(items: ItemPayload[] = []): Outcome {
  if (!items.some(isRejected)) return 'completed';
  return items.some(isAccepted) ? 'completed_partial' : 'failed';
}
