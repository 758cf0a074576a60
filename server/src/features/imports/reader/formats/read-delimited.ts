import { MAX_FILE_COLUMNS, MAX_IMPORT_ROWS } from '@kerbside/domain/imports/import-limits';
import { HEADER_SEARCH_ROWS, type RateHeader } from '../headers';
import { message, UnreadableFile } from '../message';
import { cellText, type Dialect, filledTexts, hasContent, type Row, type Sheet } from '../sheet';
import { cleanText } from './clean-text';
import { findDialect } from './find-dialect';
import { type SplitRecord, splitRecord } from './split-record';

const SEPARATOR_HINT = /^"?sep ?=(\\t|.)"?[,;\t ]*\n/i;

export function readDelimited(source: string, rate: RateHeader): Sheet {
  const lines = source.includes('\r') ? source.replace(/\r{0,2}\n|\r/g, '\n') : source;
  // A spreadsheet hides the hint, so it takes no row number.
  const [hint = '', hinted] = SEPARATOR_HINT.exec(lines) ?? [];
  const padded = withoutBlankEnd(lines.slice(hint.length).replace(/^```\w*$/gm, ''));
  const dialect = findDialect(padded, rate, hinted?.replace('\\t', '\t'));
  const text = withoutOtherSeparator(padded, dialect);

  const rows: Row[] = [];
  for (let start = 0, number = 1; start < text.length; number += 1) {
    if (text[start] === '\n') {
      start += 1;
      continue;
    }
    const record = splitRecord(text, start, dialect, rows.at(-1)?.cells.length);
    const row = toRow(number, record);
    start = record.end;
    if (start > text.length) row.doubt ??= 'unended';
    if (hasContent(row.cells) && rows.push(row) > MAX_IMPORT_ROWS + HEADER_SEARCH_ROWS) {
      throw new UnreadableFile('tooManyRows', { limit: MAX_IMPORT_ROWS });
    }
  }
  return { name: '', dialect, rows };
}

/** A formatted sheet can be saved with a million rows of bare separators below its table. */
function withoutBlankEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ' \n,;\t|'.includes(text.charAt(end - 1))) end -= 1;
  return end === 0 ? '' : text.slice(0, text.indexOf('\n', end) + 1 || undefined);
}

/** A spreadsheet that expected another separator saves the file again with its own after each line. */
function withoutOtherSeparator(text: string, { separator }: Dialect): string {
  const lines = text.slice(0, 10_000).split('\n').filter(Boolean);
  const other = [';', ','].find(
    (mark) =>
      mark !== separator &&
      lines.filter((line) => line.endsWith(mark)).length > Math.max(1, lines.length / 2),
  );
  return other && lines[0]?.endsWith(other) ? text.replace(new RegExp(`${other}{1,100}$`, 'gm'), '') : text;
}

function toRow(number: number, { cells, quoting }: SplitRecord): Row {
  // And with thousands of blank columns beside it.
  if (cells.length > MAX_FILE_COLUMNS && cells.splice(MAX_FILE_COLUMNS).some(Boolean)) {
    throw new UnreadableFile('tooManyColumns', { limit: MAX_FILE_COLUMNS });
  }
  return {
    number,
    cells: cells.map(cleanText),
    fault: quoting === 'stray' ? message('row.strayQuote') : undefined,
    doubt: quoting === 'loose' ? 'quotes' : undefined,
  };
}

/** Splits a row that lies whole in its first cell, as a spreadsheet leaves one whose separator it did not expect. */
export function splitFirstCell(row: Row, dialect: Dialect): Row {
  if (row.cells.findLastIndex((cell) => cell !== '') !== 0) return row;
  const text = cellText(row.cells[0]);
  const record = splitRecord(text, 0, dialect);
  return record.end > text.length ? toRow(row.number, record) : row;
}

/** The same for a whole sheet, if that is what reveals its header. */
export function splitFirstColumn(sheet: Sheet, rate: RateHeader): Sheet {
  const first = sheet.rows.slice(0, HEADER_SEARCH_ROWS);
  const packed = first.filter(({ cells }) => cells[0] && filledTexts(cells).length === 1);
  if (packed.length === 0) return sheet;
  const dialect = findDialect(packed.map(({ cells }) => cellText(cells[0])).join('\n'), rate);
  const bestOf = (rows: Row[]) => Math.max(...rows.map(({ cells }) => rate(cells)));
  const isBetter = bestOf(packed.map((row) => splitFirstCell(row, dialect))) > bestOf(first);
  if (!isBetter || packed.length < first.length / 2) return sheet;
  const rows = sheet.rows.map((row) => splitFirstCell(row, dialect));
  return { ...sheet, dialect, rows: rows.filter(({ cells }) => hasContent(cells)) };
}
