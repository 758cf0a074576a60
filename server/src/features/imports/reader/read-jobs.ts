import { JOB_FIELD_NAMES, JOB_FIELDS, type JobFieldName } from '@kerbside/domain/jobs/job-fields';
import type { JobType } from '@kerbside/domain/jobs/job-status';
import { withReaders } from './cells/column-readers';
import type { DateSettings } from './cells/date-reader';
import { checkDraft } from './check-draft';
import { findTable, type Table } from './find-table';
import { readSheets } from './formats/read-sheets';
import { gatherJobs } from './gather-jobs';
import { type FindTarget, type HeaderSettings, targetFinder } from './headers';
import { applyLayout } from './layouts/shop-layout';
import { SHOPIFY } from './layouts/shopify';
import { WOOCOMMERCE } from './layouts/woocommerce';
import { impliedType, matchColumns } from './match-columns';
import { message, UnreadableFile } from './message';
import { emptyReading, type Reading } from './reading';

/** `date` and `type` are for the jobs whose rows give none. */
export interface ReadOptions extends DateSettings, HeaderSettings {
  date?: string;
  type?: JobType;
  /** Besides those that every job needs. */
  required?: JobFieldName[];
  /** New jobs get numbers automatically, so the file needs no column for them. */
  canNumber?: boolean;
}

const MAX_NAMED_COLUMNS = 12;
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
export async function readJobs(bytes: Buffer, options: ReadOptions): Promise<Reading> {
  const findTarget = targetFinder(options);
  try {
    const file = await readSheets(bytes, findTarget);
    const { table, warnings } = findTable(file.sheets, findTarget);
    const shop = applyLayout(table, SHOPIFY) ?? applyLayout(table, WOOCOMMERCE);
    const reading = shop
      ? // A shop's layout has already given its columns the standard names.
        readTable(shop.table, options, targetFinder())
      : readTable(table, options, findTarget);
    const isBare = table.rows.length === 0 && reading.missingHeaders.length === 0;
    if (isBare) throw new UnreadableFile('noRows');
    reading.warnings.unshift(...file.warnings, ...warnings);
    return { ...reading, leftOut: shop?.leftOut ?? 0 };
  } catch (error) {
    if (error instanceof UnreadableFile) return emptyReading(error.reason);
    throw error;
  }
}

function readTable(table: Table, options: ReadOptions, findTarget: FindTarget): Reading {
  const reading = emptyReading();
  const { columns, ignored } = matchColumns(table, findTarget);
  if (ignored.length > 0) {
    const named = ignored.slice(0, MAX_NAMED_COLUMNS).map((header) => `"${header}"`);
    const headers = named.join(', ') + (ignored.length > named.length ? ', …' : '');
    reading.warnings.push(message('warning.ignoredColumns', { count: ignored.length, headers }));
  }
  const fields = JOB_FIELD_NAMES.filter((field) =>
    columns.some(({ name, isItem }) => !isItem && name === field),
  );
  reading.missingHeaders = missingHeaders(fields, options);
  if (reading.missingHeaders.length > 0) return reading;

  const isUnnumbered = !fields.includes('do_number');
  if (isUnnumbered) reading.warnings.push(message('warning.numbered'));
  const defaults = {
    isUnnumbered,
    type: impliedType(table.headers, findTarget) ?? options.type ?? 'Delivery',
    date: options.date,
    blanks: Object.fromEntries(
      fields.filter((name) => !KEPT_WHEN_BLANK.includes(name)).map((name) => [name, null]),
    ),
    hasItems: columns.some(({ isItem }) => isItem),
  };
  for (const draft of gatherJobs(table.rows, withReaders(columns, table, options))) {
    const checked = checkDraft(draft, defaults);
    if (Array.isArray(checked)) {
      for (const refusal of checked) reading.refusals.push(refusal);
      reading.refusedJobs.push({ doNumber: draft.values.do_number, rows: draft.rows });
    } else reading.jobs.push(checked);
  }
  reading.refusals.sort((a, b) => a.row - b.row);

  const strays = reading.jobs.filter(({ values }) => options.type && values.type !== options.type).length;
  if (strays > 0) reading.warnings.push(message(`warning.not${options.type}`, { count: strays }));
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
