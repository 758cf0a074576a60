import type { ContactFieldName, ContactValues } from '@kerbside/domain/contacts/contact-fields';
import type { Actor } from '../../platform/actor';
import type { TaskContext } from '../../platform/queue/task';
import { contactsInScope } from '../contacts/find-contacts';
import { readRoom } from '../contacts/save-contact';

const CONTACTS_PER_READ = 2000;

export type StoredContact = ContactValues & { id: string; group_id: string | null };

/** What a file's rows are compared with. */
export interface AddressBook {
  /** Those that the importer reaches, in the import's group if it has one. */
  contacts: StoredContact[];
  groups: { id: string; name: string }[];
  room: number;
}

export async function readAddressBook(
  inTenant: TaskContext['inTenant'],
  actor: Actor,
  groupId: string | null,
  fields: ContactFieldName[],
): Promise<AddressBook> {
  const columns = fields.filter((name) => name !== 'group_name' && name !== 'group_id');
  const contacts: StoredContact[] = [];
  for (let isMore = true; isMore; ) {
    const after = contacts.at(-1)?.id;
    const page = await inTenant((tx) => {
      let query = contactsInScope(tx, actor).where('deleted_at', 'is', null);
      if (groupId) query = query.where('group_id', '=', groupId);
      if (after) query = query.where('id', '>', after);
      return query
        .select(['id', 'group_id', ...columns])
        .orderBy('id')
        .limit(CONTACTS_PER_READ)
        .execute();
    });
    contacts.push(...page);
    isMore = page.length === CONTACTS_PER_READ;
  }

  return inTenant(async (tx) => {
    const groups = await tx.db.selectFrom('groups').select(['id', 'name']).execute();
    const reached = groups.filter(({ id }) => actor.scope.groupIds?.includes(id) ?? true);
    return { contacts, groups: reached, room: await readRoom(tx, actor) };
  });
}
