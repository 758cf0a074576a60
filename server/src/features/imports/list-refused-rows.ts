import { isNumeric } from '@kerbside/domain/fields/field';
import { domainText, message } from '../../platform/messages';
import { asBuffer, unpack } from './batch-content';
import type { ReadableColumn } from './reader/cells/column-readers';
import { headerKey } from './reader/headers';
import { REFUSAL_LABEL_KEYS } from './reader/jobs/job-targets';
import { type ReadOptions, readJobs } from './reader/read-jobs';
import { cellText, type Row } from './reader/sheet';
import type { Table } from './reader/table/find-table';
import { type Labels, wordMessage } from './word-reading';

/** A row's number, and why it was refused. */
export type RefusedRow = [number, string];

export interface RefusedRowsInput {
  bytes: Uint8Array;
  options: ReadOptions;
  labels: Labels;
  sheetName: string;
  /** Batches of the rows that were refused when their jobs came to be written. */
  refusedLater: Uint8Array[];
}

/** Reads a file again, and gives every row of each refused job behind its number and reason. */
export async function listRefusedRows({ bytes, options, labels, refusedLater }: RefusedRowsInput) {
  const reasons = new Map<number, string>();
  function addReason([row, reason]: RefusedRow): void {
    reasons.set(row, reasons.has(row) ? `${reasons.get(row)} ${reason}` : reason);
  }
  for (const batch of refusedLater) for (const refused of unpack<RefusedRow>(batch)) addReason(refused);

  const jobs: { rows: number[] }[] = [];
  let table: Table = { headers: [], rows: [] };
  let columns: ReadableColumn[] = [];
  const reading = await readJobs(asBuffer(bytes), options, {
    start(found, readers) {
      table = found;
      columns = readers;
    },
    add({ rows }) {
      if (rows.some((row) => reasons.has(row))) jobs.push({ rows });
    },
  });
  for (const refusal of reading.refusals) addReason([refusal.row, wordMessage(refusal, labels)]);
  for (const { rows } of [...jobs, ...reading.refusedJobs]) {
    const culprit = String(rows.find((row) => reasons.has(row)));
    for (const row of rows.filter((other) => !reasons.has(other))) {
      reasons.set(row, message('imports.row.sameJob', { row: culprit }));
    }
  }

  // The file may itself be one of refused rows, whose old reasons would only mislead.
  const added = REFUSAL_LABEL_KEYS.map((key) => domainText(key));
  const isOld = table.headers.map((header) => added.map(headerKey).includes(headerKey(header)));
  const withoutOld = (cells: string[]) => cells.filter((_, at) => !isOld[at]);
  return {
    headers: [...added, ...withoutOld(table.headers)],
    rows: table.rows
      .filter(({ number }) => reasons.has(number))
      .map((row) => [String(row.number), reasons.get(row.number), ...withoutOld(settledCells(row, columns))]),
  };
}

/** The rest of its column settled what "03/04" or "1.234" meant, and will not be there next time. */
function settledCells(row: Row, columns: ReadableColumn[]): string[] {
  const cells = row.cells.map(cellText);
  for (const { field, indexes, read } of row.fault ? [] : columns) {
    const text = field.type === 'date' || isNumeric(field) ? read(row) : undefined;
    if (typeof text !== 'string') continue;
    for (const at of indexes) if (cells[at]) cells[at] = text.replace(/^\d+\.\d{3}$/, '$&0');
  }
  return cells;
}
