import type { PaymentMethod } from '@kerbside/domain/cash/cash-fields';
import { atLeastZero, sumOf } from '@kerbside/domain/cash/money';
import { checkField } from '@kerbside/domain/fields/check-field';
import { ITEM_FIELDS } from '@kerbside/domain/jobs/item-fields';
import type { Outcome } from '@kerbside/domain/jobs/job-status';
import type { JobItem } from '../../generated/endpoints';

interface ItemResult {
  id: string;
  actual_quantity: string;
  reject_quantity: string;
  reject_reason: string;
}

export interface PodValues {
  outcome: Outcome;
  reason: string;
  received_by: string;
  note: string;
  date: string;
  /** Empty is now. */
  time: string;
  items: ItemResult[];
  /** The money taken; empty for none. */
  amount: string;
  method: PaymentMethod;
  photos: File[];
  signature: File[];
}

/** What was accepted of an item, unless the form says otherwise: all that was not rejected. */
export function restOf({ quantity }: JobItem, rejected: string): string {
  const { value, problem } = checkField(ITEM_FIELDS.reject_quantity, rejected);
  if (quantity === null || problem) return '';
  return atLeastZero(sumOf([quantity]).minus(String(value ?? 0))).toFixed();
}
