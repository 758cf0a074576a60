import type { Field } from '@kerbside/domain/fields/field';
import { ITEM_FIELDS } from '@kerbside/domain/jobs/item-fields';
import { JOB_FIELD_NAMES, JOB_FIELDS, type JobFieldName } from '@kerbside/domain/jobs/job-fields';

/** Every input holds text, but for a checkbox. The server reads both with the rules that the form checks by. */
type Inputs<Name extends string> = Record<Name, string | boolean>;
type Stored<Name extends string> = Partial<Record<Name, unknown>>;

/** An item that is sent with its id keeps its other fields. */
export const ITEM_COLUMNS = ['sku', 'description', 'quantity', 'weight'] as const;
type ItemColumn = (typeof ITEM_COLUMNS)[number];

export type ItemInputs = Inputs<ItemColumn> & {
  /** Absent until it is saved. */
  id?: string;
  /** Tells rows apart while some are added and removed. */
  key: number;
};
export type JobFormValues = Inputs<JobFieldName> & { items: ItemInputs[] };

let lastItemKey = 0;

function toInputs<Name extends string>(
  names: readonly Name[],
  fields: Record<Name, Field>,
  stored: Stored<Name>,
): Inputs<Name> {
  const inputs = {} as Inputs<Name>;
  for (const name of names) {
    const value = stored[name];
    if (fields[name].type === 'boolean') inputs[name] = value === true;
    else inputs[name] = Array.isArray(value) ? value.join(', ') : String(value ?? '');
  }
  return inputs;
}

export function toItemInputs(item: Stored<ItemColumn> & { id?: string }): ItemInputs {
  return { ...toInputs(ITEM_COLUMNS, ITEM_FIELDS, item), id: item.id, key: ++lastItemKey };
}

export function toFormValues(
  job: Stored<JobFieldName> & { items?: Parameters<typeof toItemInputs>[0][] },
): JobFormValues {
  return { ...toInputs(JOB_FIELD_NAMES, JOB_FIELDS, job), items: (job.items ?? []).map(toItemInputs) };
}

function haveSameItems(a: ItemInputs[], b: ItemInputs[]): boolean {
  return (
    a.length === b.length &&
    a.every((item, index) =>
      [...ITEM_COLUMNS, 'id' as const].every((name) => item[name] === b[index]?.[name]),
    )
  );
}

export function changedFields(before: JobFormValues, after: JobFormValues): (keyof JobFormValues)[] {
  const names = JOB_FIELD_NAMES.filter((name) => before[name] !== after[name]);
  return haveSameItems(before.items, after.items) ? names : [...names, 'items'];
}

/** The named fields as the API takes them. Items go as a whole list. */
export function toRequestData(
  values: JobFormValues,
  names: (keyof JobFormValues)[],
): Record<string, unknown> {
  const items = values.items.map(({ key: _key, ...item }) => item);
  return Object.fromEntries(names.map((name) => [name, name === 'items' ? items : values[name]]));
}
