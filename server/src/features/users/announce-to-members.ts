import type { LiveTag } from '@kerbside/domain/live/live-messages';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { audiences } from '../../platform/live/audiences';

/** Tells every member to fetch again. No ids travel, because members differ in what they may know of. */
export function announceToMembers(tx: TenantTransaction, ...tags: LiveTag[]): void {
  for (const tag of tags) tx.announce(audiences.members(), tag);
}
