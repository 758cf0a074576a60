import { type CellSettings, withReaders } from './cells/column-readers';
import { type Mapping, mappedHeaders, matchColumns } from './columns/match-columns';
import { type ColumnOutline, noteUnread, outlineColumns, unreadColumns } from './columns/outline-columns';
import { type HeaderSettings, type RateHeader, rateHeader, type Target, targetFinder } from './headers';
import { type Message, message, UnreadableFile } from './message';
import { cellText } from './sheet';
import { findTable, type TableSettings } from './table/find-table';

export interface FileRecord {
  row: number;
  cells: string[];
  /** By the fields' names. A blank cell gives none. */
  values: Record<string, string>;
  faults: (Message & { field: string | null })[];
}

export interface Records {
  headers: string[];
  columns: ColumnOutline[];
  /** Those that have a column. */
  fields: string[];
  records: FileRecord[];
  warnings: Message[];
  /** Why nothing could be read. */
  error?: Message;
}

/** Reads a file in which each row is one record with these fields. Its values are still to be checked. */
export async function readRecords(
  bytes: Buffer,
  targets: Target[],
  options: CellSettings & HeaderSettings & TableSettings & { mapping?: Mapping },
): Promise<Records> {
  const nothing = { headers: [], columns: [], fields: [], records: [], warnings: [] };
  const { mapping = [], ownHeaders = [] } = options;
  const search = targetFinder(targets, {
    ...options,
    ownHeaders: [...mappedHeaders(mapping), ...ownHeaders],
  });
  const rate: RateHeader = (cells) => rateHeader(cells, (header) => search(header)?.target);
  try {
    const { table, warnings } = await findTable(bytes, rate, options);
    const { columns: matched, error } = matchColumns(table, targets, targetFinder(targets, options), mapping);
    const columns = outlineColumns(table, matched);
    if (error || table.rows.length === 0)
      return { ...nothing, columns, error: error ?? message('file.noRows') };

    warnings.push(...noteUnread(unreadColumns(columns, matched, mapping)));
    const readers = withReaders(matched, table, options, warnings);
    const records = table.rows.map((row) => {
      const record: FileRecord = { row: row.number, cells: row.cells.map(cellText), values: {}, faults: [] };
      if (row.fault) return { ...record, faults: [{ ...row.fault, field: null }] };
      for (const { name, labelKey, read } of readers) {
        const text = read(row);
        if (typeof text !== 'string') record.faults.push({ ...text, labelKey, field: name });
        else if (text) record.values[name] = text;
      }
      return record;
    });
    return { headers: table.headers, columns, fields: matched.map(({ name }) => name), records, warnings };
  } catch (error) {
    if (error instanceof UnreadableFile) return { ...nothing, error: error.reason };
    throw error;
  }
}
