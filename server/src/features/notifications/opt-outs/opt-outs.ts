import type { OptOutSource } from '@kerbside/domain/notifications/message-states';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { newId } from '../../../platform/ids';
import { announceToMembers } from '../../users/announce-to-members';

// Every address here is as `readAddress` spells it.

export async function isOptedOut(tx: TenantTransaction, address: string): Promise<boolean> {
  return Boolean(
    await tx.db.selectFrom('opt_outs').select('id').where('address', '=', address).executeTakeFirst(),
  );
}

export async function optOut(tx: TenantTransaction, address: string, source: OptOutSource): Promise<void> {
  await tx.db
    .insertInto('opt_outs')
    .values({ id: newId(), address, source, created_at: tx.now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  announceToMembers(tx, 'Message');
}

export async function optIn(tx: TenantTransaction, address: string): Promise<void> {
  await tx.db.deleteFrom('opt_outs').where('address', '=', address).execute();
  announceToMembers(tx, 'Message');
}
