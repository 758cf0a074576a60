import { MAX_IMPORT_ROWS } from '@kerbside/domain/imports/import-limits';
import type { EncodingSettings } from '../formats/decode-text';
import { readSheets } from '../formats/read-sheets';
import { CONVINCING_RATING, HEADER_SEARCH_ROWS, type RateHeader, REQUIRED_RATING } from '../headers';
import { excerpt, type Message, message, UnreadableFile } from '../message';
import { cellText, filledTexts, type Row, type Sheet } from '../sheet';
import { tidyTable } from './tidy-table';

export interface Table {
  headers: string[];
  rows: Row[];
  /** Absent for a workbook. */
  separator?: string;
}

export interface TableSettings extends EncodingSettings {
  /** A sheet's name. */
  sheet?: string;
  /** As a spreadsheet numbers it; 0 for a table with no header. */
  headerRow?: number;
}

/** Where the table was found. */
export interface TableSource {
  sheets: string[];
  sheet: string | null;
  encoding: string | null;
  headerRow: number;
}

/** With all three required fields, one sheet is as good as another, and the first wins. */
const FULL_RATING = 3 * REQUIRED_RATING;

/** Opens a file and finds the header below any titles, on the first sheet that has one. */
export async function findTable(
  bytes: Buffer,
  rate: RateHeader,
  settings: TableSettings,
): Promise<{ table: Table; source: TableSource; warnings: Message[] }> {
  const file = await readSheets(bytes, rate, settings);
  const filled = file.sheets.filter(({ rows }) => rows.length > 0);
  const sheets = filled.map(({ name }) => name).filter(Boolean);
  const wanted = settings.sheet?.toLowerCase();
  const [found, ...others] = filled
    .filter(({ name }) => !wanted || !name || name.toLowerCase() === wanted)
    .map((sheet) => findHeader(sheet, rate, settings.headerRow))
    .sort((a, b) => b.standing - a.standing || (a.isConvincing ? 0 : b.body.length - a.body.length));
  if (!found && wanted && sheets.length > 0) {
    throw new UnreadableFile('noSuchSheet', { sheet: excerpt(settings.sheet ?? ''), sheets: quoted(sheets) });
  }
  if (!found) throw new UnreadableFile('empty');

  const { sheet, header, body } = found;
  if (body.length > MAX_IMPORT_ROWS) throw new UnreadableFile('tooManyRows', { limit: MAX_IMPORT_ROWS });
  const { table, notes } = tidyTable(header?.cells.map(cellText) ?? [], body, sheet.dialect);
  const unread = quoted(others.filter(({ isConvincing }) => isConvincing).map((other) => other.sheet.name));
  return {
    table,
    source: {
      sheets,
      sheet: sheet.name || null,
      encoding: file.encoding ?? null,
      headerRow: header?.number ?? 0,
    },
    warnings: [
      ...(file.note ? [file.note] : []),
      ...(unread ? [message('warning.otherSheets', { sheet: sheet.name, unread })] : []),
      ...notes,
    ],
  };
}

const quoted = (names: string[]) => names.map((name) => `"${excerpt(name)}"`).join(', ');

function findHeader(sheet: Sheet, rate: RateHeader, headerRow: number | undefined) {
  const first = sheet.rows.slice(0, HEADER_SEARCH_ROWS);
  const ratings = first.map(({ cells }) => rate(cells));
  const best = Math.max(...ratings);
  const likeliest = best > 1 ? first[ratings.indexOf(best)]?.number : headerByShape(first);
  const number = headerRow ?? likeliest ?? 0;

  const header = sheet.rows.find((row) => row.number === number);
  const body = sheet.rows.filter((row) => row.number > number);
  const rating = header && body.length > 0 ? rate(header.cells) : 0;
  return {
    sheet,
    header,
    body,
    standing: Math.min(rating, FULL_RATING),
    isConvincing: rating >= CONVINCING_RATING,
  };
}

/** With no name to go by: the first row that is about as full as the others, unless it is itself data. */
function headerByShape(rows: Row[]): number {
  const texts = rows.map(({ cells }) => filledTexts(cells));
  const fullest = Math.max(...texts.map(({ length }) => length));
  const at = texts.findIndex(({ length }) => length > fullest / 2);
  const cells = texts[at] ?? [];
  const isData = cells.filter((text) => /^\d|\d\d/.test(text)).length >= cells.length / 3;
  return isData ? 0 : (rows[at]?.number ?? 0);
}
