import type { Actor } from '../../platform/actor';
import { addSeconds } from '../../platform/clock';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { Task } from '../../platform/queue/task';
import { contactsInScope } from './find-contacts';
import { announceContacts, claimRoom } from './save-contact';

const RESTORABLE_SECONDS = 24 * 3600;

/** A deleted contact is someone's name and address, so it is kept only long enough to undo a slip. */
export const forgetContacts: Task<{ ids: string[]; deleted_at: string }> = {
  name: 'forget-contacts',
  run: ({ ids, deleted_at }, { inTenant }) =>
    inTenant(async (tx) => {
      await tx.db
        .deleteFrom('contacts')
        .where('id', '=', anyOf(ids))
        .where('deleted_at', '=', new Date(deleted_at))
        .execute();
    }),
};

async function setDeleted(tx: TenantTransaction, actor: Actor, ids: string[], isDeleted: boolean) {
  const contacts = await contactsInScope(tx, actor)
    .select(['id', 'group_id'])
    .where('id', '=', anyOf(ids))
    .where('deleted_at', isDeleted ? 'is' : 'is not', null)
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  if (!isDeleted) await claimRoom(tx, actor, contacts.length);

  const changed = contacts.map(({ id }) => id);
  await tx.db
    .updateTable('contacts')
    .set({ deleted_at: isDeleted ? tx.now : null })
    .where('id', '=', anyOf(changed))
    .execute();
  announceContacts(tx, contacts);
  return changed;
}

/** Answers the ids that it deleted; the others were unknown, or gone already. */
export async function deleteContacts(tx: TenantTransaction, actor: Actor, ids: string[]): Promise<string[]> {
  const deleted = await setDeleted(tx, actor, ids, true);
  if (deleted.length > 0) {
    const data = { ids: deleted, deleted_at: tx.now.toISOString() };
    tx.enqueue(forgetContacts, data, addSeconds(tx.now, RESTORABLE_SECONDS));
  }
  return deleted;
}

/** Brings back all that can still be found, or none if the plan has no room for them. */
export function restoreContacts(tx: TenantTransaction, actor: Actor, ids: string[]): Promise<string[]> {
  return setDeleted(tx, actor, ids, false);
}
