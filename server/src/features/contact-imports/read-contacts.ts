import {
  CONTACT_FIELDS,
  CONTACT_FILE_FIELDS,
  type ContactFieldName,
  type ContactValues,
  checkContact,
  contactFieldLabelKey,
} from '@kerbside/domain/contacts/contact-fields';
import { problemKey } from '@kerbside/domain/fields/field-problem';
import { toInternational } from '../../platform/phone-numbers';
import type { Target } from '../imports/reader/headers';
import { type FileRecord, type Records, readRecords } from '../imports/reader/read-records';

export type ContactReadOptions = Parameters<typeof readRecords>[2] & { country: string | null };

/** A row with its values checked. A blank cell gives none. */
export interface FileContact extends Omit<FileRecord, 'values'> {
  values: ContactValues;
}

export interface ContactReading extends Omit<Records, 'records' | 'fields'> {
  /** Those that the file speaks of. */
  fields: ContactFieldName[];
  missing: ContactFieldName[];
  contacts: FileContact[];
}

/** What address books and shops call these columns. */
const OTHER_HEADERS: Partial<Record<ContactFieldName, string[]>> = {
  last_name: ['surname', 'family name'],
  company_name: ['organisation', 'organization', 'business name'],
  phone_number: ['mobile phone', 'mobile no', 'contact no'],
  notify_email: ['email address'],
  address: ['street', 'street address', 'full address'],
  state: ['county', 'province', 'region'],
  notes: ['notes', 'note', 'comments'],
};

const TARGETS = CONTACT_FILE_FIELDS.map((name): Target => {
  const field: Target['field'] = CONTACT_FIELDS[name];
  // A job's "Notes" are for the driver, but a contact's must not reach one.
  const aliases = [
    ...(field.aliases ?? []).filter((alias) => alias !== 'notes'),
    ...(OTHER_HEADERS[name] ?? []),
  ];
  return { name, field: { ...field, aliases }, labelKey: contactFieldLabelKey(name) };
});

function checkRecord({ values: given, ...record }: FileRecord, country: string | null): FileContact {
  const lines = [given.address_1, given.address_2, given.address_3].filter(Boolean).join(', ');
  // A business is often listed with nobody's name.
  const { values, problems } = checkContact({ name: given.company_name, address: lines, ...given });
  if (values.phone_number) values.phone_number = toInternational(String(values.phone_number), country);
  // A cell that could not be read looks blank to the rules, which would only repeat the news.
  const news = problems.filter(
    ({ field }) => !record.faults.some((fault) => (fault.field ?? field) === field),
  );
  const faults = news.map((problem) => ({ ...problem, key: problemKey(problem) }));
  return { ...record, values, faults: [...record.faults, ...faults] };
}

/** Reads the contacts out of a file's bytes, by the same rules as jobs are read. */
export async function readContacts(bytes: Buffer, options: ContactReadOptions): Promise<ContactReading> {
  const { records, fields: given, ...file } = await readRecords(bytes, TARGETS, options);
  const has = new Set(given);
  if (has.has('company_name')) has.add('name');
  if (has.has('address_1')) has.add('address');
  const missing = file.error ? [] : (['name', 'address'] as const).filter((name) => !has.has(name));
  return {
    ...file,
    fields: CONTACT_FILE_FIELDS.filter((name) => has.has(name)),
    missing,
    contacts: missing.length > 0 ? [] : records.map((record) => checkRecord(record, options.country)),
  };
}
