import { checkFields, type LabelledProblem } from '../fields/check-fields';
import type { FieldValue } from '../fields/field';
import { ITEM_FIELDS, type ItemFieldName, itemFieldLabelKey } from './item-fields';
import { JOB_FIELDS, type JobFieldName, jobFieldLabelKey } from './job-fields';
import { MAX_ITEMS_PER_JOB } from './job-limits';

export type JobValues = Partial<Record<JobFieldName, FieldValue>>;
export type ItemValues = Partial<Record<ItemFieldName, FieldValue>>;

/** Its `field` is a path: `date`, or `items.2.quantity`. */
export type JobProblem = LabelledProblem;

export interface CheckedJob {
  values: JobValues;
  /** Absent when the input does not mention items. */
  items?: ItemValues[];
  problems: JobProblem[];
}

type Input = Record<string, unknown>;

/** Names that existing integrations send for a field. */
const API_SYNONYMS: Record<string, string> = {
  account_number: 'account_no',
  job_sequence: 'job_order',
  cubic_meter: 'cubic_meters',
  expiry_date: 'expiry',
};

const COORDINATE_PAIRS = [
  ['address_lat', 'address_lng'],
  ['pick_up_lat', 'pick_up_lng'],
] as const;

/**
 * Checks a new job, or a change to the job whose `current` values are given. Only the fields in
 * the input come back; read-only and unknown ones are ignored.
 */
export function checkJob(input: Input, current?: JobValues): CheckedJob {
  const { values, problems } = checkFields(JOB_FIELDS, input, {
    isNew: !current,
    labelKey: jobFieldLabelKey,
    synonyms: API_SYNONYMS,
  });
  const merged = current ? { ...current, ...values } : values;

  for (const pair of COORDINATE_PAIRS) {
    const [missing, ...others] = pair.filter((name) => (merged[name] ?? null) === null);
    if (missing && others.length === 0 && !problems.some(({ field }) => field === missing)) {
      problems.push({ kind: 'needs_pair', field: missing, labelKey: jobFieldLabelKey(missing) });
    }
    // Systems with no pin export 0,0, which is in the sea.
    if (pair.every((name) => merged[name] === '0')) for (const name of pair) values[name] = null;
  }

  if (input.items === undefined) return { values, problems };
  return { values, items: checkItems(input.items ?? [], problems), problems };
}

function checkItems(items: unknown, problems: JobProblem[]): ItemValues[] {
  const list = { field: 'items', labelKey: 'domain:fields.items' };
  if (!Array.isArray(items) || items.length > MAX_ITEMS_PER_JOB) {
    problems.push({ ...list, kind: 'too_many', params: { limit: MAX_ITEMS_PER_JOB } });
    return [];
  }
  return items.map((item, index) => {
    const checked = checkFields(ITEM_FIELDS, Object(item), {
      isNew: false,
      labelKey: itemFieldLabelKey,
      synonyms: API_SYNONYMS,
    });
    if (checked.problems.length === 0 && !checked.values.sku && !checked.values.description) {
      checked.problems.push({ kind: 'item_unnamed', field: 'sku', labelKey: itemFieldLabelKey('sku') });
    }
    problems.push(...checked.problems.map((found) => ({ ...found, field: `items.${index}.${found.field}` })));
    return checked.values;
  });
}
