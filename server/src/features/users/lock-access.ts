import type { Permission } from '@kerbside/domain/access/permissions';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { forbidden } from '../../platform/errors';
import { readUserActor } from '../credentials/read-actor';

/** Whoever holds it decides who the members are, what they may do, and which groups there are. */
export function lockAccess(tx: TenantTransaction): Promise<void> {
  return tx.lock('access');
}

/** Takes the lock and looks at the caller's rights again: two administrators may be removing each other. */
export async function lockAccessAs(
  tx: TenantTransaction,
  { id }: Actor,
  permission: Permission,
): Promise<void> {
  await lockAccess(tx);
  const current = id ? await readUserActor(tx, id) : null;
  if (!current?.permissions.has(permission)) throw forbidden();
}
