import { type ContactValues, checkContact } from '@kerbside/domain/contacts/contact-fields';
import { PROBLEM_CODES } from '@kerbside/domain/fields/field-problem';
import { sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import { insertRows } from '../../platform/database/insert-rows';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import {
  ApiError,
  forbidden,
  invalidField,
  invalidFields,
  notFound,
  toFieldError,
} from '../../platform/errors';
import { newId } from '../../platform/ids';
import { message } from '../../platform/messages';
import { toInternational } from '../../platform/phone-numbers';
import { readReferences, resolveReferences } from '../jobs/changes/references';
import { audiencesOfJob, columnOutOfScope } from '../jobs/job-access';
import { contactsInScope } from './find-contacts';
import { searchTextOf } from './search-text';
import type { ContactRow } from './tables';

type ContactInput = Record<string, unknown>;

async function readInput(tx: TenantTransaction, actor: Actor, input: ContactInput, current?: ContactRow) {
  const { values, problems } = checkContact(input, current as ContactValues | undefined);
  const references = await readReferences(tx, [{ group_id: values.group_id, group_name: values.group_name }]);
  const resolved = resolveReferences(values, references, current ?? {});
  const all = [...problems, ...resolved.problems];
  if (all.length > 0) throw invalidFields(all.map(toFieldError));

  const columns = resolved.columns as Partial<ContactRow>;
  if (columns.phone_number)
    columns.phone_number = toInternational(columns.phone_number, actor.organisation.country);
  return columns;
}

/** Nobody may put a contact where they could not see it. */
function checkGroup(actor: Actor, group_id: string | null): void {
  const column = columnOutOfScope(actor, { group_id, contractor_group_id: null });
  if (column === 'contractor_group_id') throw forbidden();
  if (column) throw invalidField(column, PROBLEM_CODES.not_found, message('jobs.groupOutOfScope'));
}

/** Refuses more contacts than the plan allows. Its lock holds the room until the transaction ends. */
export async function claimRoom(
  tx: TenantTransaction,
  { organisation }: Actor,
  wanted: number,
): Promise<void> {
  const limit = organisation.limits.contacts;
  if (limit === null || wanted === 0) return;
  await tx.lock('contacts');
  const { count } = await tx.db
    .selectFrom('contacts')
    .select(sql<number>`count(*)`.as('count'))
    .where('deleted_at', 'is', null)
    .executeTakeFirstOrThrow();
  if (count + wanted > limit)
    throw new ApiError('plan_limit_reached', message('contacts.planLimit', { limit }));
}

export function announceContacts(
  tx: TenantTransaction,
  contacts: Pick<ContactRow, 'id' | 'group_id'>[],
): void {
  for (const { id, group_id } of contacts)
    for (const audience of audiencesOfJob({ group_id, contractor_group_id: null }))
      tx.announce(audience, 'Contact', [id]);
}

export async function createContact(
  tx: TenantTransaction,
  actor: Actor,
  input: ContactInput,
): Promise<string> {
  const columns = await readInput(tx, actor, input);
  const { groupIds } = actor.scope;
  // Someone with a single group need not name it.
  const group_id = columns.group_id ?? (groupIds?.length === 1 ? groupIds[0] : null) ?? null;
  checkGroup(actor, group_id);
  await claimRoom(tx, actor, 1);

  const contact = {
    ...columns,
    id: newId(),
    group_id,
    search_text: searchTextOf(columns),
    created_at: tx.now,
  };
  await insertRows(tx, 'contacts', [contact]);
  announceContacts(tx, [contact]);
  return contact.id;
}

export async function updateContact(
  tx: TenantTransaction,
  actor: Actor,
  id: string,
  input: ContactInput,
): Promise<void> {
  const before = await contactsInScope(tx, actor)
    .selectAll()
    .where('id', '=', id)
    .where('deleted_at', 'is', null)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(notFound);
  const columns = await readInput(tx, actor, input, before);
  const after = { ...before, ...columns };
  checkGroup(actor, after.group_id);

  await tx.db
    .updateTable('contacts')
    .set({ ...columns, search_text: searchTextOf(after) })
    .where('id', '=', id)
    .execute();
  announceContacts(tx, [before, after]);
}
