import { sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { notFound } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { logoUrl } from '../organisation/brand';
import { GROUP_KINDS } from './group-kinds';
import type { GroupSearch } from './schemas';
import type { GroupTable } from './tables';

function reachedIds({ scope, role }: Actor, table: GroupTable): string[] | null {
  if (table === 'groups') return scope.groupIds;
  // Who carries for the organisation is no business of its clients.
  return scope.contractorGroupIds ?? (role === 'customer' ? [] : null);
}

const userCount = (table: GroupTable) =>
  sql<number>`(select count(*)::integer from memberships
    where ${sql.ref(`${table}.id`)} = any(${sql.ref(GROUP_KINDS[table].memberColumn)}))`.as('user_count');

/** One page of the ids and names that an actor reaches. */
export async function searchGroups(
  tx: TenantTransaction,
  actor: Actor,
  table: GroupTable,
  { query = '', sort, page, limit }: GroupSearch,
) {
  const ids = reachedIds(actor, table);
  const matching = tx.db
    .selectFrom(table)
    .where(sql<boolean>`strpos(lower(name), lower(${query})) > 0`)
    .$if(ids !== null, (all) => all.where('id', '=', anyOf(ids ?? [])));
  const rows = await matching
    .select(['id', 'name'])
    .orderBy(sql`lower(name) collate "C"`, sort === 'name' ? 'asc' : 'desc')
    .limit(limit)
    .offset((page - 1) * limit)
    .execute();
  const { total } = await matching
    .select(sql<number>`count(*)::integer`.as('total'))
    .executeTakeFirstOrThrow();
  return { rows, total };
}

const inOrderOf = (ids: string[]) => sql`array_position(${ids}::uuid[], id)`;

export function viewContractorGroups(tx: TenantTransaction, ids: string[]) {
  return tx.db
    .selectFrom('contractor_groups')
    .select(['id', 'name', userCount('contractor_groups')])
    .where('id', '=', anyOf(ids))
    .orderBy(inOrderOf(ids))
    .execute();
}

interface Viewer {
  tx: TenantTransaction;
  caller: Actor;
  services: Services;
}

export async function viewGroups({ tx, caller, services }: Viewer, ids: string[]) {
  const rows = await tx.db
    .selectFrom('groups')
    .selectAll()
    .select(userCount('groups'))
    .where('id', '=', anyOf(ids))
    .orderBy(inOrderOf(ids))
    .execute();
  return rows.map((row) => ({ ...row, logo_url: logoUrl(services, caller.organisation, row.logo_file_id) }));
}

/** The reply for a call about one row. */
export function onlyOne<Row>([row]: Row[]): { data: Row } {
  if (!row) throw notFound();
  return { data: row };
}
