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

/** Streams a table as a file, taking rows only as fast as the file is read. No cell of it runs as a formula. */
export function writeSpreadsheet(
  format: SpreadsheetFormat,
  layout: SheetLayout,
  rows: Iterable<SheetRow> | AsyncIterable<SheetRow>,
): AsyncIterable<Buffer> {
  const encoder = sheetEncoder(format, layout);

  async function* encoded() {
    let chunk: SheetRow[] = [];
    let rowsBefore = 0;
    for await (const row of rows) {
      if (chunk.push(row) < ROWS_PER_CHUNK) continue;
      yield encoder.encode(chunk, rowsBefore);
      rowsBefore += chunk.length;
      chunk = [];
      await setImmediate();
    }
    if (chunk.length > 0) yield encoder.encode(chunk, rowsBefore);
  }
  return encoder.assemble(encoded());
}
