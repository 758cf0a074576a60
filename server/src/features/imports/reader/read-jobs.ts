import type { DateFormat } from '@kerbside/domain/dates/calendar-date';
import { JOB_FIELD_NAMES, JOB_FIELDS, type JobFieldName } from '@kerbside/domain/jobs/job-fields';
import type { JobType } from '@kerbside/domain/jobs/job-status';
import { type CellSettings, type ReadableColumn, withReaders } from './cells/column-readers';
import { isUsed } from './columns/match-columns';
import { checkDraft, type FileJob } from './jobs/check-draft';
import { findJobTable, type JobTable, type MappingSettings } from './jobs/find-job-table';
import { draftJob, groupRows } from './jobs/gather-jobs';
import { impliedType, isItem } from './jobs/job-targets';
import { message, UnreadableFile } from './message';
import { emptyReading, type Reading } from './reading';
import type { Table } from './table/find-table';

/** `date` and `type` are for the jobs whose rows give none. */
export interface ReadOptions extends CellSettings, MappingSettings {
  date?: string;
  type?: JobType;
  /** Comes before a saved mapping's, which comes before the account's. */
  chosenDateFormat?: DateFormat;
  /** Besides those that every job needs. */
  required?: JobFieldName[];
  /** Stops once the columns are known. */
  columnsOnly?: boolean;
}

/** Takes the jobs one by one, so that a large file's are never all in memory. */
export interface JobSink {
  add(job: FileJob): void;
  start?(table: Table, columns: ReadableColumn[]): void;
}

/** The office sets these after an import, so a blank cell does not undo them. */
const KEPT_WHEN_BLANK: JobFieldName[] = [
  'assign_to',
  'status',
  'job_sequence',
  'eta_time',
  'group_id',
  'group_name',
  'contractor_group_id',
  'contractor_group_name',
];

/** Reads the jobs out of a file's bytes. The same bytes and options always give the same reading. */
export async function readJobs(bytes: Buffer, options: ReadOptions, sink: JobSink): Promise<Reading> {
  try {
    return readTable(await findJobTable(bytes, options), options, sink);
  } catch (error) {
    if (error instanceof UnreadableFile) return emptyReading(error.reason);
    throw error;
  }
}

function readTable(found: JobTable, options: ReadOptions, sink: JobSink): Reading {
  const { table, outline, leftOut, warnings, error } = found;
  // A template has the column even where its numbers are automatic.
  const columns = found.columns.filter(
    ({ name, indexes }) =>
      name !== 'do_number' || !options.canNumber || indexes.some((at) => isUsed(table, at)),
  );
  const fields = JOB_FIELD_NAMES.filter((field) => columns.some(({ name }) => name === field));
  const reading: Reading = { ...emptyReading(error), outline, leftOut, warnings };
  // A column that may well hold the jobs' days is not passed over in favour of the import's.
  const hasUnreadDate =
    outline.layout !== 'chosen' && outline.columns.some(({ suggested }) => suggested === 'date');
  reading.missingHeaders = missingHeaders(fields, hasUnreadDate ? { ...options, date: undefined } : options);
  if (error || reading.missingHeaders.length > 0) return reading;
  if (table.rows.length + leftOut === 0) return { ...reading, error: message('file.noRows') };
  if (options.columnsOnly) return reading;

  reading.isUnnumbered = !fields.includes('do_number');
  if (reading.isUnnumbered) warnings.push(message('warning.numbered'));
  const defaults = {
    isUnnumbered: reading.isUnnumbered,
    type:
      impliedType(columns.flatMap(({ indexes }) => indexes.map((at) => table.headers[at] ?? ''))) ??
      options.type ??
      'Delivery',
    date: options.date,
    blanks: Object.fromEntries(
      fields.filter((name) => !KEPT_WHEN_BLANK.includes(name)).map((name) => [name, null]),
    ),
    hasItems: columns.some(isItem),
  };
  const settings = {
    ...options,
    dateFormat: options.chosenDateFormat ?? outline.dateFormat ?? options.dateFormat,
    decimalMark: options.decimalMark ?? outline.decimalMark,
  };
  const readers = withReaders(columns, table, settings, warnings);
  sink.start?.(table, readers);

  let strays = 0;
  for (const rows of groupRows(table.rows, readers)) {
    const draft = draftJob(rows, readers);
    const checked = checkDraft(draft, defaults);
    if (Array.isArray(checked)) {
      for (const refusal of checked) reading.refusals.push(refusal);
      reading.refusedJobs.push({ doNumber: draft.values.do_number, rows: draft.rows });
      continue;
    }
    if (options.type && checked.values.type !== options.type) strays += 1;
    if (!draft.values.date) reading.assumed.date = defaults.date;
    if (!draft.values.type) reading.assumed.type = defaults.type;
    reading.jobCount += 1;
    sink.add(checked);
  }
  reading.refusals.sort((a, b) => a.row - b.row);
  if (strays > 0) warnings.push(message(`warning.not${options.type}`, { count: strays }));
  return reading;
}

function missingHeaders(fields: JobFieldName[], options: ReadOptions): JobFieldName[] {
  const given = new Set(fields);
  if (options.date) given.add('date');
  if (options.canNumber) given.add('do_number');
  if (given.has('address_1')) given.add('address');
  const isRequired = (name: JobFieldName) =>
    'required' in JOB_FIELDS[name] || options.required?.includes(name);
  return JOB_FIELD_NAMES.filter((name) => isRequired(name) && !given.has(name));
}
