import { sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import { changesBetween, recordAudit } from '../../platform/audit/record-audit';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError, invalidField, invalidFields, notFound, toFieldError } from '../../platform/errors';
import { newId } from '../../platform/ids';
import { message } from '../../platform/messages';
import { toInternational } from '../../platform/phone-numbers';
import { announceToMembers } from '../users/announce-to-members';
import { lockAccess } from '../users/lock-access';
import { GROUP_KINDS } from './group-kinds';
import type { GroupChange } from './schemas';
import type { GroupTable } from './tables';

async function checkNameIsFree(tx: TenantTransaction, table: GroupTable, id: string, name: string) {
  const holder = await tx.db
    .selectFrom(table)
    .select('id')
    .where(sql<boolean>`lower(name) = lower(${name})`)
    .where('id', '!=', id)
    .executeTakeFirst();
  if (holder)
    throw invalidFields([toFieldError({ kind: 'taken', field: 'name', labelKey: 'organisation.name' })]);
}

async function checkHasRoom(tx: TenantTransaction, { organisation }: Actor, table: GroupTable) {
  const { count } = await tx.db
    .selectFrom(table)
    .select(sql<number>`count(*)::integer`.as('count'))
    .executeTakeFirstOrThrow();
  const planLimit = table === 'groups' ? organisation.limits.groups : null;
  if (planLimit !== null && count >= planLimit)
    throw new ApiError('plan_limit_reached', message('groups.planLimit', { count: planLimit }));
  const { most } = GROUP_KINDS[table];
  if (count >= most) throw new ApiError('invalid_data', message('groups.tooMany', { limit: most }));
}

/** Answers the new group's id. */
export async function createGroup(tx: TenantTransaction, actor: Actor, table: GroupTable, name: string) {
  const id = newId();
  await lockAccess(tx);
  await checkHasRoom(tx, actor, table);
  await checkNameIsFree(tx, table, id, name);
  await tx.db.insertInto(table).values({ id, name }).execute();

  const { thing, tag } = GROUP_KINDS[table];
  await recordAudit(tx, actor, { action: `${thing}.created`, subject: name });
  announceToMembers(tx, tag);
  return id;
}

/** Of a contractor group, only the name can change. */
export async function updateGroup(
  tx: TenantTransaction,
  actor: Actor,
  table: GroupTable,
  id: string,
  given: GroupChange,
): Promise<void> {
  await lockAccess(tx);
  const before = await tx.db
    .selectFrom(table)
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  const change = { ...given };
  if (change.tracking_phone)
    change.tracking_phone = toInternational(change.tracking_phone, actor.organisation.country);
  const after = { ...before, ...change };
  const changes = changesBetween({ ...before }, after);
  if (Object.keys(changes).length === 0) return;

  if (after.do_auto && !after.do_prefix)
    throw invalidField('do_prefix', 'cannot be blank', message('groups.needsPrefix'));
  if (changes.name) await checkNameIsFree(tx, table, id, after.name);
  await tx.db
    .updateTable(table)
    .set({ ...change, import_columns: change.import_columns && JSON.stringify(change.import_columns) })
    .where('id', '=', id)
    .execute();

  const { thing, tag } = GROUP_KINDS[table];
  await recordAudit(tx, actor, { action: `${thing}.changed`, subject: after.name, changes });
  // Jobs and vehicles show the name.
  announceToMembers(tx, tag, ...(changes.name ? (['Job', 'Vehicle'] as const) : []));
}
