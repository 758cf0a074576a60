import { sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import { recordAudit } from '../../platform/audit/record-audit';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError, notFound } from '../../platform/errors';
import { message } from '../../platform/messages';
import { discardFile } from '../files/discard-file';
import { announceToMembers } from '../users/announce-to-members';
import { lockAccess } from '../users/lock-access';
import { GROUP_KINDS } from './group-kinds';
import type { GroupTable } from './tables';

const FOREIGN_KEY_VIOLATION = '23503';

async function limitsSomeone(tx: TenantTransaction, table: GroupTable, id: string): Promise<boolean> {
  const listsIt = sql<boolean>`${id}::uuid = any(${sql.ref(GROUP_KINDS[table].memberColumn)})`;
  const member = await tx.db.selectFrom('memberships').select('user_id').where(listsIt).executeTakeFirst();
  return Boolean(
    member ?? (await tx.db.selectFrom('invitations').select('id').where(listsIt).executeTakeFirst()),
  );
}

/** Only a group that nothing belongs to: taking someone's last group away would show them every other. */
export async function deleteGroup(tx: TenantTransaction, actor: Actor, table: GroupTable, id: string) {
  await lockAccess(tx);
  const group = await tx.db
    .selectFrom(table)
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  const { name } = group;
  if (await limitsSomeone(tx, table, id))
    throw new ApiError('deletion_failed', message('groups.hasUsers', { name }));

  try {
    await tx.db.deleteFrom(table).where('id', '=', id).execute();
  } catch (error) {
    // The keys know of every table that points at a group, those of later features too.
    if (Object(error).code !== FOREIGN_KEY_VIOLATION) throw error;
    throw new ApiError('deletion_failed', message('groups.inUse', { name }));
  }
  if (group.logo_file_id) tx.enqueue(discardFile, { file_id: group.logo_file_id });

  const { thing, tag } = GROUP_KINDS[table];
  await recordAudit(tx, actor, { action: `${thing}.deleted`, subject: name });
  announceToMembers(tx, tag);
}
