import { IMPORT_FIELDS, type ImportField } from '@kerbside/domain/imports/import-mapping';
import { fieldAt, fieldLabelKey } from '@kerbside/domain/job-settings/field-settings';
import { jobFieldLabelKey, READ_ONLY_JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import { JOB_TYPES, type JobType } from '@kerbside/domain/jobs/job-status';
import { translationsOf } from '../catalogues';
import { headerKey, type Target } from '../headers';

const WINDOW_ALIASES = {
  window_from: ['time window start', 'time window from', 'time from', 'deliver after', 'earliest time'],
  window_to: ['time window end', 'time window to', 'time to', 'deliver before', 'latest time'],
};

function targetOf(name: ImportField): Target {
  if (name === 'window_from' || name === 'window_to') {
    return {
      name,
      field: { type: 'time', aliases: WINDOW_ALIASES[name] },
      labelKey: `domain:importFields.${name}`,
    };
  }
  const otherLabelKeys = JOB_TYPES.map((type) => fieldLabelKey(name, type));
  return { name, field: fieldAt(name), labelKey: fieldLabelKey(name), otherLabelKeys };
}

export const JOB_TARGETS = IMPORT_FIELDS.map(targetOf);

export const isItem = ({ name }: Pick<Target, 'name'>): boolean => name.startsWith('items.');

/** The two columns that a file of refused rows starts with. */
export const REFUSAL_LABEL_KEYS = ['domain:importFields.row', 'domain:importFields.problem'];
/** With fewer, a "Note" or a "Created at" is the client's own column. */
const TELLING_EXPORT_COLUMNS = 3;

/** For each header, whether Kerbside itself wrote it into an export or a file of refused rows, and never reads it. */
export function spotOwnColumns(headers: string[]): boolean[] {
  const keysOf = (texts: string[]) => new Set(texts.map(headerKey));
  const refusals = keysOf(REFUSAL_LABEL_KEYS.flatMap(translationsOf));
  const names = Object.keys(READ_ONLY_JOB_FIELDS) as (keyof typeof READ_ONLY_JOB_FIELDS)[];
  const labelKeys = names.flatMap((name) =>
    [undefined, ...JOB_TYPES].map((type) => jobFieldLabelKey(name, type)),
  );
  const readOnly = keysOf(['id', ...names, ...[...new Set(labelKeys)].flatMap(translationsOf)]);

  const keys = headers.map(headerKey);
  const isExport = keys.filter((key) => readOnly.has(key)).length >= TELLING_EXPORT_COLUMNS;
  return keys.map((key) => refusals.has(key) || (isExport && readOnly.has(key)));
}

/** A collection sheet has no Type column, but gives itself away with "C.O. No." or "Collect from". */
export function impliedType(readHeaders: string[]): JobType | undefined {
  const keys = readHeaders.map(headerKey);
  const labels = (name: 'do_number' | 'deliver_to_collect_from', type: JobType) =>
    translationsOf(jobFieldLabelKey(name, type)).map(headerKey);
  const neutral = labels('do_number', 'Delivery');
  const collecting = [
    ...labels('do_number', 'Collection'),
    ...labels('deliver_to_collect_from', 'Collection'),
  ];
  const delivering = labels('deliver_to_collect_from', 'Delivery');

  const collects = keys.some(
    (key) => key.startsWith('collect') || (collecting.includes(key) && !neutral.includes(key)),
  );
  const delivers = keys.some((key) => key.startsWith('deliver') || delivering.includes(key));
  return collects && !delivers ? 'Collection' : undefined;
}
