import type { FieldValue } from '../fields/field';
import type { FieldProblem } from '../fields/field-problem';
import type { ItemValues, JobProblem, JobValues } from '../jobs/check-job';
import { ITEM_FIELD_NAMES, type ItemFieldName, itemFieldLabelKey } from '../jobs/item-fields';
import { JOB_FIELDS, type JobFieldName, jobFieldLabelKey } from '../jobs/job-fields';
import type { JobType } from '../jobs/job-status';
import { customLabel, type FieldPath, type FieldSetup, fieldSettings } from './field-settings';
import type { FieldSettings } from './job-settings';

interface JobContent {
  values: JobValues;
  items?: ItemValues[];
}

interface Options {
  /** The job before a change. What it already holds is never refused: it may be older than the setting. */
  current?: JobContent;
  /** Nobody is asked for a field that they cannot see. */
  canSee?(path: FieldPath): boolean;
}

/** A reference may be given by its id in place of its name. */
const ID_FIELDS: Partial<Record<JobFieldName, JobFieldName>> = {
  group_name: 'group_id',
  contractor_group_name: 'contractor_group_id',
};

/**
 * Holds what `checkJob` found against the organisation's required fields and dropdown values, and answers
 * all its problems under the organisation's labels. A listed value is respelt, in place, as the list has it.
 */
export function checkAgainstSettings(
  setup: FieldSetup,
  type: JobType,
  { values, items = [], problems: found = [] }: JobContent & { problems?: JobProblem[] },
  { current, canSee = () => true }: Options = {},
): JobProblem[] {
  const problems = [...found];
  const refuse = (field: string, labelKey: string, problem: FieldProblem | undefined) => {
    if (problem && !found.some((other) => other.field === field))
      problems.push({ ...problem, field, labelKey });
  };

  for (const name of Object.keys(setup.fields[type]) as JobFieldName[]) {
    if (JOB_FIELDS[name].type === 'choice' || 'required' in JOB_FIELDS[name] || !canSee(name)) continue;
    const idField = ID_FIELDS[name];
    if (idField && values[idField]) continue;
    if (current && !(name in values) && !(idField && idField in values)) continue;
    const held = current ? [current.values[name] ?? (idField && current.values[idField])] : [];
    refuse(
      name,
      jobFieldLabelKey(name, type),
      checkValue(fieldSettings(setup, type, name), values, name, held),
    );
  }

  const itemNames = ITEM_FIELD_NAMES.filter(
    (name) => name in setup.item_fields[type] && canSee(`items.${name}`),
  );
  for (const name of itemNames) {
    const settings = fieldSettings(setup, type, `items.${name}`);
    const held = current?.items?.map((item) => item[name]) ?? [];
    for (const [index, item] of items.entries()) {
      refuse(`items.${index}.${name}`, itemFieldLabelKey(name), checkValue(settings, item, name, held));
    }
  }

  return problems.map((problem) => {
    const label = customLabel(setup, problem.field.replace(/^items\.\d+\./, 'items.'), type);
    return label ? { ...problem, params: { ...problem.params, label } } : problem;
  });
}

function checkValue<Name extends JobFieldName | ItemFieldName>(
  { required, restricted, values: listed }: FieldSettings,
  record: Partial<Record<Name, FieldValue>>,
  name: Name,
  held: (FieldValue | undefined)[],
): FieldProblem | undefined {
  const value = record[name] ?? null;
  if (value === null) {
    return required && !held.some((before) => (before ?? null) === null) ? { kind: 'blank' } : undefined;
  }
  if (!restricted) return undefined;

  const allowed = [...held.flat().filter((before) => typeof before === 'string'), ...listed];
  const entries: string[] = [];
  for (const entry of Array.isArray(value) ? value : [String(value)]) {
    const match = allowed.includes(entry)
      ? entry
      : listed.find((choice) => choice.toLowerCase() === entry.toLowerCase());
    if (!match) return { kind: 'not_a_choice', params: { value: entry, choices: listed.join(', ') } };
    entries.push(match);
  }
  record[name] = Array.isArray(value) ? [...new Set(entries)] : entries[0];
  return undefined;
}
