import { checkField } from '../fields/check-field';
import { problemKey } from '../fields/field-problem';
import { SORTABLE_JOB_FIELDS } from '../jobs/job-fields';
import { MAX_PHOTOS_PER_PROOF } from '../jobs/job-limits';
import { JOB_TYPES, type JobType } from '../jobs/job-status';
import { MAX_DO_DIGITS, MAX_DO_PREFIX_LENGTH } from '../organisation/group-limits';
import {
  chosenFieldSettings,
  defaultFieldSettings,
  type FieldPath,
  fieldAbilities,
  fieldAt,
  fieldLabelKey,
  SETTABLE_ITEM_FIELDS,
  SETTABLE_JOB_FIELDS,
  settingPath,
} from './field-settings';
import { type FieldSettings, isStatusInUse, type JobSettings, RETENTION_MONTHS } from './job-settings';

export const MAX_DROPDOWN_VALUES = 10;
const MAX_LABEL_LENGTH = 60;
const MAX_PRESETS = 50;
const MAX_PRESET_LENGTH = 255;
const MAX_ATTEMPTS = 10;

/** Its message is `key`, filled with `params` and the `label` that `labelKey` names. */
export interface SettingProblem {
  /** A path in the settings, such as `fields.Delivery.zone.values`. */
  field: string;
  key: string;
  labelKey?: string;
  params?: Record<string, string | number>;
}

/** Lists are typed one entry a line, so blank and repeated lines are dropped and not refused. */
export function tidyList(entries: string[]): string[] {
  const seen = new Set(['']);
  return entries
    .map((entry) => entry.trim())
    .filter((entry) => !seen.has(entry.toLowerCase()) && seen.add(entry.toLowerCase()));
}

function problem(field: string, kind: string, params?: SettingProblem['params']): SettingProblem {
  return { field, key: `domain:settingProblems.${kind}`, params };
}

/** The limits of the job settings, for the form and the server alike. */
export function checkJobSettings(settings: JobSettings): SettingProblem[] {
  const { primary_job_status, retention_months, table_sort, numbering } = settings;
  const problems = [
    ...JOB_TYPES.flatMap((type) => [...checkFieldsOf(settings, type), ...checkListsOf(settings, type)]),
    ...JOB_TYPES.flatMap((type) => checkPodOf(settings, type)),
    ...checkCount('max_attempts', settings.max_attempts, MAX_ATTEMPTS),
    ...checkCount('numbering.digits', numbering.digits, MAX_DO_DIGITS),
  ];
  if (numbering.prefix.length > MAX_DO_PREFIX_LENGTH) {
    problems.push(problem('numbering.prefix', 'prefixTooLong', { limit: MAX_DO_PREFIX_LENGTH }));
  }
  if (!isStatusInUse(settings, primary_job_status)) {
    problems.push(problem('primary_job_status', 'primaryNotInUse'));
  }
  if (retention_months !== null && !RETENTION_MONTHS.includes(retention_months)) {
    problems.push(problem('retention_months', 'retention'));
  }
  if (table_sort !== null && !SORTABLE_JOB_FIELDS.some((name) => name === table_sort.replace(/^-/, ''))) {
    problems.push(problem('table_sort', 'notSortable', { value: table_sort }));
  }
  return problems;
}

function checkCount(field: string, count: number, max: number, min = 1): SettingProblem[] {
  return Number.isInteger(count) && count >= min && count <= max
    ? []
    : [problem(field, 'range', { min, max })];
}

/** No setting may ask for what another takes away. */
function checkPodOf(settings: JobSettings, type: JobType): SettingProblem[] {
  const { min_photos, max_photos, failure_photo, signature, signature_or_photo } = settings.pod[type];
  const at = (name: string) => `pod.${type}.${name}`;
  const outOfRange = checkCount(at('max_photos'), max_photos, MAX_PHOTOS_PER_PROOF, 0);
  if (outOfRange.length > 0) return outOfRange;
  const problems = checkCount(at('min_photos'), min_photos, max_photos, 0);
  if (max_photos > 0) return problems;
  if (failure_photo) problems.push(problem(at('failure_photo'), 'noPhotos'));
  if (signature_or_photo && signature === 'off')
    problems.push(problem(at('signature_or_photo'), 'noEvidence'));
  return problems;
}

function checkListsOf(settings: JobSettings, type: JobType): SettingProblem[] {
  return (['failure_reasons', 'reject_reasons', 'preset_notes'] as const).flatMap((name) => {
    const field = `${name}.${type}`;
    const lines = tidyList(settings[name][type]);
    if (lines.length > MAX_PRESETS) return problem(field, 'tooManyLines', { limit: MAX_PRESETS });
    if (lines.some((line) => line.length > MAX_PRESET_LENGTH)) {
      return problem(field, 'lineTooLong', { limit: MAX_PRESET_LENGTH });
    }
    return name === 'failure_reasons' && lines.length === 0 ? problem(field, 'noReason') : [];
  });
}

function checkFieldsOf(settings: JobSettings, type: JobType): SettingProblem[] {
  const labels = new Set<string>();
  return [...SETTABLE_JOB_FIELDS, ...SETTABLE_ITEM_FIELDS].flatMap((path) => {
    const chosen = chosenFieldSettings(settings, type, path);
    const problems = [...checkAbilities(path, chosen), ...checkValues(path, chosen)];
    const label = chosen.label.trim();
    if (label.length > MAX_LABEL_LENGTH) {
      problems.push(problem('label', 'labelTooLong', { limit: MAX_LABEL_LENGTH }));
    } else if (label && labels.has(label.toLowerCase())) {
      // A file's header could mean either.
      problems.push(problem('label', 'labelTaken', { value: label }));
    }
    labels.add(label.toLowerCase());
    return problems.map((found) => ({
      ...found,
      field: `${settingPath(type, path)}.${found.field}`,
      labelKey: fieldLabelKey(path, type),
    }));
  });
}

function checkAbilities(path: FieldPath, chosen: FieldSettings): SettingProblem[] {
  const may = fieldAbilities(path);
  const standard = defaultFieldSettings(path);
  const isRefused = {
    display: !may.hide && chosen.display === 'off',
    required: !may.require && chosen.required !== standard.required,
    values: !may.listValues && chosen.values.length > 0,
    for_driver: !may.chooseForDriver && chosen.for_driver !== standard.for_driver,
  };
  return Object.entries(isRefused).flatMap(([name, refused]) => (refused ? problem(name, 'fixed') : []));
}

function checkValues(path: FieldPath, { values, restricted }: FieldSettings): SettingProblem[] {
  const listed = tidyList(values);
  if (listed.length > MAX_DROPDOWN_VALUES) {
    return [problem('values', 'tooManyValues', { limit: MAX_DROPDOWN_VALUES })];
  }
  if (restricted && listed.length === 0) return [problem('values', 'nothingToRestrictTo')];
  const found = listed.map((value) => checkField(fieldAt(path), value).problem).find(Boolean);
  return found ? [{ field: 'values', key: problemKey(found), params: found.params }] : [];
}
