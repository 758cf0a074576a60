import { checkFields, type LabelledProblem } from '../fields/check-fields';
import type { Field, FieldValue } from '../fields/field';
import { checkJob } from '../jobs/check-job';
import { JOB_FIELDS, type JobFieldName, jobFieldLabelKey } from '../jobs/job-fields';

/** The job's fields that describe a person or a place, and so stay the same from job to job. */
const SHARED_WITH_JOBS = [
  'last_name',
  'company_name',
  'phone_number',
  'notify_email',
  'fax_number',
  'address',
  'address_1',
  'address_2',
  'address_3',
  'postal_code',
  'city',
  'state',
  'country',
  'address_lat',
  'address_lng',
  'zone',
  'door',
  'time_window',
  'service_time',
  'instructions',
  'account_number',
  'customer',
  'billing_address',
  'group_id',
  'group_name',
] as const satisfies JobFieldName[];
type SharedName = (typeof SHARED_WITH_JOBS)[number];

const sharedFields = Object.fromEntries(SHARED_WITH_JOBS.map((name) => [name, JOB_FIELDS[name]])) as Pick<
  typeof JOB_FIELDS,
  SharedName
>;

/** What a caller may write. The form, the table and the API's schema derive from this. */
export const CONTACT_FIELDS = {
  name: {
    type: 'text',
    required: true,
    aliases: ['contact name', 'contact', 'full name', 'first name', 'given name', 'deliver to', 'recipient'],
  },
  ...sharedFields,
  /** For the office: it is never copied to a job. */
  notes: { type: 'long_text', aliases: ['remarks'] },
} as const satisfies Record<string, Field>;

export type ContactFieldName = keyof typeof CONTACT_FIELDS;
export type ContactValues = Partial<Record<ContactFieldName, FieldValue>>;

/** The columns of a file of contacts, in which a group goes by its name. */
export const CONTACT_FILE_FIELDS = (Object.keys(CONTACT_FIELDS) as ContactFieldName[]).filter(
  (name) => name !== 'group_id',
);

/** Contacts that one call may delete or restore. */
export const MAX_CONTACTS_PER_ACTION = 500;

export function contactFieldLabelKey(name: ContactFieldName): string {
  return name === 'name' || name === 'notes' ? `domain:contactFields.${name}` : jobFieldLabelKey(name);
}

/** Checks a new contact, or a change to the one whose `current` values are given. Unknown fields are ignored. */
export function checkContact(
  input: Record<string, unknown>,
  current?: ContactValues,
): { values: ContactValues; problems: LabelledProblem[] } {
  const { address_lat, address_lng, ...others } = input;
  const { values, problems } = checkFields(CONTACT_FIELDS, others, {
    isNew: !current,
    labelKey: contactFieldLabelKey,
  });
  // The pin will be a job's, so the job's rule judges it.
  const pin = checkJob(
    { address_lat, address_lng },
    { address_lat: current?.address_lat, address_lng: current?.address_lng },
  );
  return { values: { ...values, ...pin.values }, problems: [...problems, ...pin.problems] };
}

/** The fields of a job for this contact. What the contact leaves blank is null. */
export function jobFieldsOf(
  contact: ContactValues,
): Record<SharedName | 'deliver_to_collect_from', FieldValue> {
  const shared = Object.fromEntries(SHARED_WITH_JOBS.map((name) => [name, contact[name] ?? null]));
  return { ...(shared as Record<SharedName, FieldValue>), deliver_to_collect_from: contact.name ?? null };
}
