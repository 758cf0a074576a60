import { CONTACT_FIELDS } from '@kerbside/domain/contacts/contact-fields';
import { type SqlBool, sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { notFound } from '../../platform/errors';
import { toWire } from '../../platform/http/field-schemas';
import type { ContactSearch, ContactView } from './schemas';
import { searchPatterns } from './search-text';
import type { ContactRow } from './tables';

/** The contacts that an actor reaches, deleted ones too. None is a contractor's, so a contractor reaches none. */
export function contactsInScope(tx: TenantTransaction, { scope }: Actor) {
  return tx.db
    .selectFrom('contacts')
    .$if(scope.groupIds !== null, (query) =>
      query.where('contacts.group_id', '=', anyOf(scope.groupIds ?? [])),
    )
    .$if(scope.contractorGroupIds !== null, (query) => query.where(sql<SqlBool>`false`));
}

function selectContacts(tx: TenantTransaction, actor: Actor) {
  return contactsInScope(tx, actor)
    .leftJoin('groups', (join) =>
      join
        .onRef('groups.organisation_id', '=', 'contacts.organisation_id')
        .onRef('groups.id', '=', 'contacts.group_id'),
    )
    .where('contacts.deleted_at', 'is', null);
}

function contactView(row: ContactRow & { group_name: string | null }): ContactView {
  const fields = Object.entries(CONTACT_FIELDS).map(([name, field]) => [
    name,
    toWire(field, row[name as keyof typeof CONTACT_FIELDS]),
  ]);
  return { ...Object.fromEntries(fields), id: row.id, created_at: row.created_at.toISOString() };
}

export async function viewContacts(
  tx: TenantTransaction,
  actor: Actor,
  ids: string[],
): Promise<ContactView[]> {
  const rows = await selectContacts(tx, actor)
    .selectAll('contacts')
    .select('groups.name as group_name')
    .where('contacts.id', '=', anyOf(ids))
    .execute();
  return rows.map(contactView);
}

export async function viewContact(tx: TenantTransaction, actor: Actor, id: string): Promise<ContactView> {
  const [contact] = await viewContacts(tx, actor, [id]);
  if (!contact) throw notFound();
  return contact;
}

export function contactOrder(sort: ContactSearch['sort']) {
  const name = sort.replace(/^-/, '');
  const column = sql.ref(name === 'group_name' ? 'groups.name' : `contacts.${name}`);
  const key = name === 'created_at' ? column : sql`lower(${column})`;
  return sort === name ? sql`${key}, contacts.id` : sql`${key} desc nulls last, contacts.id desc`;
}

export function matchContacts(
  tx: TenantTransaction,
  actor: Actor,
  { query = '', group_id }: Pick<ContactSearch, 'query' | 'group_id'>,
) {
  const [indexed, ...patterns] = searchPatterns(query);
  let matching = selectContacts(tx, actor);
  if (group_id) matching = matching.where('contacts.group_id', '=', group_id);
  if (indexed) matching = matching.where(sql<SqlBool>`contacts.id in (select contacts_like(${indexed}))`);
  for (const pattern of patterns) matching = matching.where('search_text', 'like', pattern);
  return matching;
}

export async function searchContacts(
  tx: TenantTransaction,
  actor: Actor,
  { sort, page, limit, ...filter }: ContactSearch,
): Promise<{ rows: ContactView[]; total: number }> {
  const matching = matchContacts(tx, actor, filter);

  const { total } = await matching.select(sql<number>`count(*)`.as('total')).executeTakeFirstOrThrow();
  const rows = await matching
    .selectAll('contacts')
    .select('groups.name as group_name')
    .orderBy(contactOrder(sort))
    .limit(limit)
    .offset((page - 1) * limit)
    .execute();
  return { rows: rows.map(contactView), total };
}
