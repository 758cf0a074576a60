import { MAX_IMPORT_ROWS } from '@kerbside/domain/imports/import-limits';
import { type FindTarget, HEADER_SEARCH_ROWS, REQUIRED_RATING, rateHeader } from './headers';
import { type Message, message, UnreadableFile } from './message';
import { cellText, type Row, type Sheet } from './sheet';

export interface Table {
  headers: string[];
  rows: Row[];
  separator?: string;
}

/** A D.O. number and an address; the date may come from the caller. */
const CONVINCING_RATING = 2 * REQUIRED_RATING;
const TOTAL = /^((grand |sub)?totals?|sum|summe):?$/i;

/** Finds the header below any titles, on the first sheet that has one. */
export function findTable(sheets: Sheet[], findTarget: FindTarget): { table: Table; warnings: Message[] } {
  const candidates = sheets
    .filter(({ rows }) => rows.length > 0)
    .map((sheet) => findHeader(sheet, findTarget));
  const convincing = candidates.filter(({ rating, body }) => rating >= CONVINCING_RATING && body.length > 0);
  const [found, ...others] = convincing.length > 0 ? convincing : candidates.sort(byRating).slice(0, 1);
  if (!found) throw new UnreadableFile('empty');

  const { sheet, headers, body } = found;
  if (body.length > MAX_IMPORT_ROWS) throw new UnreadableFile('tooManyRows', { limit: MAX_IMPORT_ROWS });
  // Files that were joined together repeat their header.
  const rows = body.filter(({ cells }) => headers.some((header, at) => cellText(cells[at]) !== header));
  if (rows.length > 1 && isTotals(rows.at(-1))) rows.pop();
  const unread = others.map((other) => `"${other.sheet.name}"`).join(', ');
  return {
    table: {
      headers,
      rows: sheet.separator ? markOverflows(rows, headers) : rows,
      separator: sheet.separator,
    },
    warnings: unread ? [message('warning.otherSheets', { sheet: sheet.name, unread })] : [],
  };
}

function findHeader(sheet: Sheet, findTarget: FindTarget) {
  const ratings = sheet.rows.slice(0, HEADER_SEARCH_ROWS).map(({ cells }) => rateHeader(cells, findTarget));
  const rating = Math.max(...ratings);
  const at = ratings.indexOf(rating);
  return {
    sheet,
    rating,
    headers: sheet.rows[at]?.cells.map(cellText) ?? [],
    body: sheet.rows.slice(at + 1),
  };
}

/** The word, and then nothing but figures: a job for a customer called Total has an address as well. */
function isTotals(row: Row | undefined): boolean {
  const [label = '', ...rest] = row?.cells.map(cellText).filter(Boolean) ?? [];
  return TOTAL.test(label) && rest.every((text) => !/\p{L}/u.test(text));
}

function byRating(a: { rating: number }, b: { rating: number }): number {
  return b.rating - a.rating;
}

/** A separator inside an unquoted value pushes every later cell under the wrong header. */
function markOverflows(rows: Row[], headers: string[]): Row[] {
  // Some exporters end every row, but not the header, with a separator.
  const allTrail = rows.length > 1 && rows.every(({ cells }) => cells.length > headers.length);
  const width = headers.length + Number(allTrail);
  return rows.map((row) => {
    const overflows = row.cells.length > width || (allTrail && row.cells[headers.length] !== '');
    if (!overflows || row.fault) return row;
    return {
      ...row,
      fault: message('row.tooManyCells', { cells: row.cells.length, headers: headers.length }),
    };
  });
}
