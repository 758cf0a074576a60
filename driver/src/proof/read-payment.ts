import type { DriverStop } from '@kerbside/domain/driver/driver-day';
import { cashDue } from '../stop/describe-stop';
import type { ProofDraft } from '../storage/phone-database';

/** What the driver entered, or until then the whole amount due, in cash. Null where nothing is due. */
export function paymentOf(draft: ProofDraft, stop: DriverStop): NonNullable<ProofDraft['payment']> | null {
  const due = cashDue(stop);
  return draft.payment ?? (due ? { amount: due.replace(/\.\d$/, '$&0'), method: 'cash' } : null);
}
