import { setImmediate } from 'node:timers/promises';
import {
  type ContactFieldName,
  type ContactValues,
  contactFieldLabelKey,
} from '@kerbside/domain/contacts/contact-fields';
import type { Actor } from '../../platform/actor';
import { toFieldError } from '../../platform/errors';
import { domainText, message } from '../../platform/messages';
import { onlyGroupOf, planLimitMessage } from '../contacts/save-contact';
import { fold } from '../contacts/search-text';
import { excerpt } from '../imports/reader/message';
import { wordMessage } from '../imports/word-reading';
import type { AddressBook, StoredContact } from './address-book';
import type { PackedContacts } from './contact-reader.worker';
import type { FileContact } from './read-contacts';
import type { ContactImportRow } from './tables';

/** Of these, those that a file has say who a contact is, together with the group. */
const IDENTITY: ContactFieldName[] = ['name', 'last_name', 'company_name', 'address', 'postal_code'];
const KEYS_PER_PAUSE = 2000;

type Cause = { field: string | null; message: string };

export interface RefusedContact {
  contact: FileContact;
  list: 'invalid_contacts' | 'conflicted_contacts';
  causes: Cause[];
}

/** What importing a file comes to. */
export interface SortedContacts {
  additions: FileContact[];
  changes: { id: string; values: ContactValues }[];
  deletions: string[];
  unchanged: number;
  refused: RefusedContact[];
  /** Contacts that the file lacks, but that a refused row may have meant. */
  spared: number;
}

const plain = (value: unknown) =>
  fold(String(value ?? ''))
    .replace(/[\s,.]+/g, ' ')
    .trim();
const labelOf = (name: ContactFieldName) => domainText(contactFieldLabelKey(name));

/** Decides what becomes of each row of a file, and of each contact that it lacks. Nothing is written. */
export async function sortContacts(
  actor: Actor,
  { group_id: chosenGroup, replaces }: Pick<ContactImportRow, 'group_id' | 'replaces'>,
  { fields, pieces }: Pick<PackedContacts, 'fields' | 'pieces'>,
  book: AddressBook,
): Promise<SortedContacts> {
  const sorted: SortedContacts = {
    additions: [],
    changes: [],
    deletions: [],
    unchanged: 0,
    refused: [],
    spared: 0,
  };
  const compared = fields.filter((name) => name !== 'group_name');
  const identity = IDENTITY.filter((name) => fields.includes(name));
  // A file that says nothing of groups matches a contact in any.
  const keyOf = (values: ContactValues) =>
    [...identity.map((name) => plain(values[name])), fields.includes('group_name') && values.group_id].join(
      '\n',
    );
  const differing = (values: ContactValues, other: ContactValues, among: ContactFieldName[]) =>
    among.filter((name) => String(values[name] ?? '') !== String(other[name] ?? ''));
  const details = compared.filter((name) => !identity.includes(name));

  const unclaimed = new Map<string, StoredContact[]>();
  for (const [at, stored] of book.contacts.entries()) {
    const key = keyOf(stored);
    const namesakes = unclaimed.get(key) ?? [];
    namesakes.push(stored);
    unclaimed.set(key, namesakes);
    if (at % KEYS_PER_PAUSE === 0) await setImmediate();
  }
  const earlierRows = new Map<string, FileContact>();

  function place(contact: FileContact): Omit<RefusedContact, 'contact'> | undefined {
    const { values } = contact;
    const invalid = contact.faults.map((fault) => ({ field: fault.field, message: wordMessage(fault) }));
    invalid.push(...settleGroup(values, chosenGroup, actor, book));
    if (invalid.length > 0) return { list: 'invalid_contacts', causes: invalid };

    const key = keyOf(values);
    const earlier = earlierRows.get(key);
    if (!earlier) earlierRows.set(key, contact);
    const namesakes = unclaimed.get(key) ?? [];
    const twinAt = namesakes.findIndex((stored) => differing(values, stored, details).length === 0);
    const [stored] = namesakes.splice(Math.max(0, twinAt), 1);
    const other = stored ?? earlier?.values;
    if (!other) return void sorted.additions.push(contact);

    if (stored && replaces) {
      const changed = differing(values, stored, compared);
      if (changed.length === 0) sorted.unchanged += 1;
      else sorted.changes.push({ id: stored.id, values: valuesOf(values, changed) });
      return undefined;
    }
    // Short of a replacement, a blank cell says nothing.
    const clashes = differing(values, other, details).filter((name) => (values[name] ?? null) !== null);
    if (clashes.length === 0) sorted.unchanged += 1;
    const causes = clashes.map((name) => ({
      field: name,
      message: message(
        `contactImports.${stored ? (stored[name] === null ? 'lacks' : 'differs') : 'repeats'}`,
        {
          label: labelOf(name),
          value: excerpt(String(values[name])),
          other: excerpt(String(other[name] ?? '')),
          row: earlier?.row ?? 0,
        },
      ),
    }));
    return causes.length > 0 ? { list: 'conflicted_contacts', causes } : undefined;
  }

  for (const piece of pieces) {
    for (const contact of JSON.parse(piece) as FileContact[]) {
      const refusal = place(contact);
      if (refusal) sorted.refused.push({ contact, ...refusal });
    }
    await setImmediate();
  }
  if (replaces) chooseDeletions(sorted, [...unclaimed.values()].flat());

  const room = Math.max(0, book.room + sorted.deletions.length);
  const causes = [{ field: null, message: planLimitMessage(actor) }];
  for (const contact of sorted.additions.splice(room))
    sorted.refused.push({ contact, list: 'invalid_contacts', causes });
  sorted.refused.sort((one, other) => one.contact.row - other.contact.row);
  return sorted;
}

const valuesOf = (values: ContactValues, names: ContactFieldName[]) =>
  Object.fromEntries(names.map((name) => [name, values[name] ?? null]));

/** Puts the group's id in place of its name, or says why it cannot. */
function settleGroup(
  values: ContactValues,
  chosen: string | null,
  actor: Actor,
  { groups }: AddressBook,
): Cause[] {
  const name = chosen ? null : values.group_name?.toString();
  delete values.group_name;
  const named = name ? groups.find((group) => group.name.toLowerCase() === name.toLowerCase()) : undefined;
  values.group_id = chosen ?? named?.id ?? onlyGroupOf(actor);

  const field = { field: 'group_name', labelKey: contactFieldLabelKey('group_name') };
  if (name && !named)
    return [toFieldError({ ...field, kind: 'not_found', params: { value: excerpt(name) } })];
  return actor.scope.groupIds && !values.group_id ? [toFieldError({ ...field, kind: 'blank' })] : [];
}

/** A typo in a contact's row does not delete that contact, and a row with no readable name may be anyone's. */
function chooseDeletions(sorted: SortedContacts, lacking: StoredContact[]): void {
  const refusedNames = new Set(sorted.refused.map(({ contact }) => plain(contact.values.name)));
  const doomed = refusedNames.has('') ? [] : lacking.filter(({ name }) => !refusedNames.has(plain(name)));
  sorted.deletions = doomed.map(({ id }) => id);
  sorted.spared = lacking.length - doomed.length;
}
