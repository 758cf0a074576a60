import { type DateFormat, formatDate } from '@kerbside/domain/dates/calendar-date';
import { readTypedDate } from '@kerbside/domain/dates/typed-date';
import type { Field } from '@kerbside/domain/fields/field';
import { SETTABLE_JOB_FIELDS } from '@kerbside/domain/job-settings/field-settings';
import { ITEM_FIELD_NAMES, ITEM_FIELDS, type ItemFieldName } from '@kerbside/domain/jobs/item-fields';
import { JOB_FIELDS, type JobFieldName } from '@kerbside/domain/jobs/job-fields';
import type { JobType } from '@kerbside/domain/jobs/job-status';

/** An input holds the text as typed, but for a checkbox and a list. A date is in the organisation's format. */
type Input = string | boolean | string[];
type JobInputs = Record<JobFieldName, Input>;
type StoredItem = Partial<Record<ItemFieldName, unknown>> & { id?: string };
export type StoredJob = Partial<Record<JobFieldName, unknown>> & { items?: StoredItem[] };

export type ItemInputs = Record<ItemFieldName, Input> & {
  /** Absent until it is saved. */
  id?: string;
  /** Tells rows apart while some are added and removed. */
  key: number;
};

export type JobFormValues = JobInputs & {
  items: ItemInputs[];
  /** The addresses that the coordinates were given for. */
  pinned: Partial<JobInputs>;
};

export type SentName = JobFieldName | 'items';

let lastItemKey = 0;

function toInput({ type }: Field, value: unknown, dateFormat: DateFormat): Input {
  if (type === 'boolean') return value === true;
  if (type === 'list') return Array.isArray(value) ? value : [];
  return type === 'date' && value ? formatDate(String(value), dateFormat) : String(value ?? '');
}

export function isFilled(input: Input | undefined): boolean {
  return Array.isArray(input) ? input.length > 0 : Boolean(input);
}

export function toItemInputs(item: StoredItem, dateFormat: DateFormat): ItemInputs {
  const inputs = ITEM_FIELD_NAMES.map((name) => [name, toInput(ITEM_FIELDS[name], item[name], dateFormat)]);
  return { ...Object.fromEntries(inputs), id: item.id, key: ++lastItemKey };
}

export function toFormValues(job: StoredJob, dateFormat: DateFormat): JobFormValues {
  const inputs = Object.fromEntries(
    SETTABLE_JOB_FIELDS.map((name) => [name, toInput(JOB_FIELDS[name], job[name], dateFormat)]),
  ) as JobInputs;
  return {
    ...inputs,
    pinned: inputs,
    items: (job.items ?? []).map((item) => toItemInputs(item, dateFormat)),
  };
}

export function typeOf(values: { type?: unknown }): JobType {
  return values.type === 'Collection' ? 'Collection' : 'Delivery';
}

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
const withoutKeys = (items: ItemInputs[]) => items.map(({ key: _key, ...item }) => item);

export function changedFields(before: JobFormValues, after: JobFormValues): SentName[] {
  const names = SETTABLE_JOB_FIELDS.filter((name) => !isSame(before[name], after[name]));
  return isSame(withoutKeys(before.items), withoutKeys(after.items)) ? names : [...names, 'items'];
}

/** A date that cannot be read goes as it was typed, for the rules to refuse. */
function toSent({ type }: Field, given: Input | undefined, dateFormat: DateFormat): Input {
  // Formik hands its schema an emptied input as undefined.
  const input = given ?? '';
  return type === 'date' ? (readTypedDate(String(input), dateFormat) ?? input) : input;
}

/** The named fields as the API takes them. Items go as a whole list, each with what is filled in or was emptied. */
export function toRequestData(
  values: JobFormValues,
  names: SentName[],
  dateFormat: DateFormat,
  itemsBefore: ItemInputs[] = [],
): Record<string, unknown> {
  function toSentItem(item: ItemInputs) {
    const before = item.id ? itemsBefore.find(({ id }) => id === item.id) : undefined;
    const sent = ITEM_FIELD_NAMES.filter((name) => isFilled(item[name]) || isFilled(before?.[name]));
    return {
      id: item.id,
      ...Object.fromEntries(sent.map((name) => [name, toSent(ITEM_FIELDS[name], item[name], dateFormat)])),
    };
  }
  return Object.fromEntries(
    names.map((name) => [
      name,
      name === 'items' ? values.items.map(toSentItem) : toSent(JOB_FIELDS[name], values[name], dateFormat),
    ]),
  );
}
