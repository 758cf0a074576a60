import { setImmediate } from 'node:timers/promises';
import type { SpreadsheetFormat } from '@kerbside/domain/exports/export-limits';
import { csvEncoder } from './csv-encoder';
import type { SheetEncoder, SheetLayout, SheetRow } from './sheet-layout';
import { xlsxEncoder } from './xlsx-encoder';

export const SPREADSHEET_TYPES: Record<SpreadsheetFormat, string> = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

const ROWS_PER_CHUNK = 250;

export function sheetEncoder(format: SpreadsheetFormat, layout: SheetLayout): SheetEncoder {
  return format === 'csv' ? csvEncoder(layout) : xlsxEncoder(layout);
}

type Rows = Iterable<SheetRow> | AsyncIterable<SheetRow>;

/** Encodes a few rows at a time, leaving the event loop free in between. It counts them on in `written`. */
export async function* encodeRows(
  encoder: SheetEncoder,
  rows: Rows,
  written = { rows: 0 },
): AsyncGenerator<Buffer> {
  const chunk: SheetRow[] = [];
  function flush(): Buffer {
    const text = encoder.encode(chunk, written.rows);
    written.rows += chunk.splice(0).length;
    return Buffer.from(text);
  }
  for await (const row of rows) {
    if (chunk.push(row) < ROWS_PER_CHUNK) continue;
    yield flush();
    await setImmediate();
  }
  if (chunk.length > 0) yield flush();
}

/** Streams a table as a file, taking rows only as fast as the file is read. No cell of it runs as a formula. */
export function writeSpreadsheet(
  format: SpreadsheetFormat,
  layout: SheetLayout,
  rows: Rows,
): AsyncIterable<Buffer> {
  const encoder = sheetEncoder(format, layout);
  return encoder.assemble(encodeRows(encoder, rows));
}
