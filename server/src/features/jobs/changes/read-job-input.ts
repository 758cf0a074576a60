import { isDeepStrictEqual } from 'node:util';
import { checkAgainstSettings } from '@kerbside/domain/job-settings/check-against-settings';
import { fieldAt } from '@kerbside/domain/job-settings/field-settings';
import { checkJob, type JobValues } from '@kerbside/domain/jobs/check-job';
import { ITEM_FIELD_NAMES, ITEM_FIELDS, type ItemFieldName } from '@kerbside/domain/jobs/item-fields';
import { JOB_FIELD_NAMES, JOB_FIELDS, type JobFieldName } from '@kerbside/domain/jobs/job-fields';
import type { JobType } from '@kerbside/domain/jobs/job-status';
import type { Actor } from '../../../platform/actor';
import { invalidFields, toFieldError } from '../../../platform/errors';
import { toInternational } from '../../../platform/phone-numbers';
import { canSeeField } from '../job-access';
import type { ItemRow, JobRow } from '../tables';
import type { InputRules } from './input-rules';
import type { DraftItem } from './job-draft';
import { checkNewVehicle, resolveReferences } from './references';

/** A job's fields as a form, a file or an integration gave them, not yet checked. */
export type JobInput = Record<string, unknown>;

export interface ReadJob {
  columns: Partial<JobRow>;
  items?: DraftItem[];
}

const PHONE_FIELDS = JOB_FIELD_NAMES.filter((name) => JOB_FIELDS[name].type === 'phones');

/**
 * Checks an input against the field table and the organisation's settings, and turns it into columns and items,
 * or throws what is wrong with every field of it. For a change, `current` is the job as it stands.
 */
export function readJobInput(
  { actor, settings, references }: InputRules,
  input: JobInput,
  current?: JobRow,
  currentItems: ItemRow[] = [],
): ReadJob {
  const { values, items: givenItems, problems: found } = checkJob(input, current as JobValues | undefined);
  for (const name of Object.keys(values) as JobFieldName[]) {
    if (!canSeeField(actor, name)) delete values[name];
  }
  for (const name of PHONE_FIELDS) {
    const numbers = values[name];
    if (numbers) values[name] = toInternational(String(numbers), actor.organisation.country);
  }
  // A job always has these two, so a blank leaves them as they are.
  if (!values.type) delete values.type;
  if (!values.status) delete values.status;

  const seesItems = canSeeField(actor, 'items');
  const items = givenItems && seesItems ? mergeItems(actor, givenItems, input, currentItems) : undefined;
  // An item that is sent with its id need not repeat its name.
  const namedPaths = new Set(
    items?.flatMap((item, index) => (item.id && (item.sku || item.description) ? `items.${index}.sku` : [])),
  );
  const standing = found.filter(({ kind, field }) => kind !== 'item_unnamed' || !namedPaths.has(field));
  const problems = checkAgainstSettings(
    settings,
    (values.type as JobType | undefined) ?? current?.type ?? 'Delivery',
    { values, items, problems: standing },
    {
      current: current && { values: current as JobValues, items: currentItems },
      canSee: (path) => canSeeField(actor, path, fieldAt(path)),
    },
  );
  const resolved = resolveReferences(values, references, current ?? {});
  const all = [...problems, ...resolved.problems];
  if (all.length > 0) throw invalidFields(all.map(toFieldError));
  const columns = resolved.columns as Partial<JobRow>;
  if (columns.vehicle_id && columns.vehicle_id !== current?.vehicle_id)
    checkNewVehicle(references, columns.vehicle_id);
  return { columns, items };
}

export function differingColumns(columns: Partial<JobRow>, job: JobRow): (keyof JobRow)[] {
  return (Object.keys(columns) as (keyof JobRow)[]).filter(
    (name) => !isDeepStrictEqual(columns[name], job[name]),
  );
}

export function areSameItems(items: DraftItem[], stored: ItemRow[]): boolean {
  return (
    items.length === stored.length &&
    items.every((item, index) =>
      ITEM_FIELD_NAMES.every((name) => isDeepStrictEqual(item[name] ?? null, stored[index]?.[name])),
    )
  );
}

/** An item sent with its id is that item changed: it keeps the fields that were left out or are hidden. */
function mergeItems(actor: Actor, items: DraftItem[], input: JobInput, stored: ItemRow[]): DraftItem[] {
  const unclaimed = new Map(stored.map((row) => [row.id, row]));
  return items.map((item, index) => {
    const id = String(Array.isArray(input.items) ? input.items[index]?.id : '');
    const { organisation_id, job_id, position, ...kept } = unclaimed.get(id) ?? ({} as Partial<ItemRow>);
    unclaimed.delete(id);
    const merged: DraftItem = kept;
    for (const name of Object.keys(item) as ItemFieldName[]) {
      if (canSeeField(actor, `items.${name}`, ITEM_FIELDS[name])) merged[name] = item[name];
    }
    return merged;
  });
}
