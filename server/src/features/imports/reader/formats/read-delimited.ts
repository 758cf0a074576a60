import { MAX_IMPORT_ROWS } from '@kerbside/domain/imports/import-limits';
import { CsvError, parse } from 'csv-parse/sync';
import { type FindTarget, HEADER_SEARCH_ROWS, rateHeader } from '../headers';
import { message, UnreadableFile } from '../message';
import { hasContent, type Row, type Sheet } from '../sheet';
import { cleanText } from './clean-text';

const SEPARATORS = [',', ';', '\t', '|'];
const SEPARATOR_HINT = /^"?sep=(.)"?[,;\t]*\n/i;
/** The parser leaves the quotes on a cell that has spaces after them. */
const PADDED_QUOTES = /^"(.*)" +$/;
const SAMPLE_CHARACTERS = 64 * 1024;
/** In a narrower table, a line of an address can have as many commas as a row. */
const MIN_TELLING_WIDTH = 5;

class StrayQuote extends Error {}

export function readDelimited(source: string, findTarget: FindTarget): Sheet {
  const lines = source.replace(/\r*\n|\r/g, '\n');
  // A spreadsheet hides the hint, so it takes no row number.
  const [hint = '', hinted] = SEPARATOR_HINT.exec(lines) ?? [];
  const text = withoutBlankEnd(lines.slice(hint.length).replace(/^```\w*$/gm, ''));
  const separator = hinted ?? findSeparator(text.slice(0, SAMPLE_CHARACTERS), findTarget);
  return { name: '', separator, rows: readRows(text, separator) };
}

/** A formatted sheet can be saved with a million rows of bare separators below its table. */
function withoutBlankEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ' \n,;\t|'.includes(text.charAt(end - 1))) end -= 1;
  return end === 0 ? '' : text.slice(0, text.indexOf('\n', end) + 1 || undefined);
}

/** Counting would be misled by addresses full of commas, so the one that reveals most headers wins. */
function findSeparator(sample: string, findTarget: FindTarget): string {
  const ratings = SEPARATORS.map((separator) => {
    const rows = readRows(sample, separator).slice(0, HEADER_SEARCH_ROWS);
    const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
    return Math.max(0, ...rows.map(({ cells }) => rateHeader(cells, findTarget))) + width / SAMPLE_CHARACTERS;
  });
  return SEPARATORS[ratings.indexOf(Math.max(...ratings))] ?? ',';
}

function readRows(text: string, separator: string): Row[] {
  const rows: Row[] = [];
  const options = { delimiter: separator, record_delimiter: '\n', relax_column_count: true, ltrim: true };
  let rest = Buffer.from(text);
  let number = 0;

  function add(record: string[], fault?: Row['fault']): void {
    const cells = record.map((cell) => cleanText(cell.replace(PADDED_QUOTES, '$1')));
    number += 1;
    if (hasContent(cells)) rows.push({ number, cells, fault });
    if (rows.length > MAX_IMPORT_ROWS + HEADER_SEARCH_ROWS) {
      throw new UnreadableFile('tooManyRows', { limit: MAX_IMPORT_ROWS });
    }
  }

  /** A quote that was never meant to open a cell swallows the rows up to the next quote. */
  function swallowsRows(raw: string): boolean {
    const width = rows.at(-1)?.cells.length ?? 0;
    const lines = raw.trimEnd().split('\n');
    if (width >= MIN_TELLING_WIDTH && lines.every((line) => line.split(separator).length === width)) {
      return true;
    }
    try {
      parse(raw, options);
      return false;
    } catch {
      return true;
    }
  }

  while (rest.length > 0) {
    let start = 0;
    try {
      parse(rest, {
        ...options,
        relax_quotes: true,
        on_record(record, { bytes }) {
          const spansLines = record.some((cell) => cell.includes('\n'));
          if (spansLines && swallowsRows(rest.toString('utf8', start, bytes))) throw new StrayQuote();
          add(record);
          start = bytes;
          return null;
        },
      });
      break;
    } catch (error) {
      if (!(error instanceof StrayQuote || error instanceof CsvError)) throw error;
      // Only the line with the quote is lost: reading starts again below it.
      const end = rest.indexOf('\n', start) + 1 || rest.length;
      add(rest.toString('utf8', start, end).split(separator), message('row.strayQuote'));
      rest = rest.subarray(end);
    }
  }
  return rows;
}
