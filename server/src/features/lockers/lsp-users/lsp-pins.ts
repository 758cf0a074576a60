import type { JobType } from '@kerbside/domain/jobs/job-status';
import type { LockerBarrier } from '@kerbside/domain/lockers/locker-stop';
import type { Signer } from '../../../platform/signer';
import { shortCode } from '../../jobs/views/handover-pin';
import type { LspUserRow } from '../tables';

/** Their PIN. Given an instant before it was issued, the one before: a phone may report long afterwards. */
export function pinOf(signer: Signer, user: LspUserRow, at = user.pin_issued_at): string {
  const number = at < user.pin_issued_at && user.pin_number > 1 ? user.pin_number - 1 : user.pin_number;
  return shortCode(signer, 'lsp-pin', `${user.id} ${number}`);
}

/** What keeps someone from a deposit, which is a delivery, or a retrieval on that date. */
export function barrierFor(user: LspUserRow | undefined, type: JobType, date: string): LockerBarrier | null {
  if (!user) return 'not_lsp_user';
  if (user.pin_expiry < date) return 'pin_expired';
  return type === 'Collection' && !user.allow_retrieval ? 'no_retrieval' : null;
}
