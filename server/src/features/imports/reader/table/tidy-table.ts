import { MAX_FILE_COLUMNS } from '@kerbside/domain/imports/import-limits';
import { splitFirstCell } from '../formats/read-delimited';
import { headerKey } from '../headers';
import { type Message, message, UnreadableFile } from '../message';
import { cellText, type Dialect, filledTexts, type Row } from '../sheet';
import { isAside, isUnitsRow, MEANINGFUL_UNIT } from './asides';
import type { Table } from './find-table';
import { markMisfits } from './mark-misfits';

const MAX_NAMED_ROWS = 10;

/** Leaves out the rows that are no data, and puts every other row's cells under their headers. */
export function tidyTable(
  given: string[],
  body: Row[],
  dialect?: Dialect,
): { table: Table; notes: Message[] } {
  const headers = [...given];
  const firstColumn = Math.max(0, headers.findIndex(Boolean));
  const isHeader = headerSpotter(given);
  const asides: number[] = [];
  // Files that were joined together repeat their header, and not always in the same order.
  const parts = [{ headers: given, rows: [] as Row[] }];

  for (const whole of body) {
    const split = dialect && given.length > 2 ? splitFirstCell(whole, dialect) : whole;
    const row = split.cells.length === given.length ? split : whole;
    if (isHeader(row)) {
      parts.push({ headers: row.cells.map(cellText), rows: [] });
    } else if (whole === body[0] && given.length > 1 && isUnitsRow(row)) {
      asides.push(row.number);
      row.cells.map(cellText).forEach((unit, at) => {
        if (MEANINGFUL_UNIT.test(unit) && headers[at]) headers[at] += ` (${unit.replace(/[()[\]]/g, '')})`;
      });
    } else if (given.length > 1 && isAside(row, firstColumn)) asides.push(row.number);
    else parts.at(-1)?.rows.push(row);
  }

  const notes: Message[] = [];
  const keys = given.map(headerKey);
  const rows = parts.flatMap((part) => {
    if (dialect && given.length > 0) notes.push(...markMisfits(part.rows, part.headers.length));
    return part.headers === given ? part.rows : rearranged(part, headers, keys);
  });
  // A value beside the last header has a column too, which a note can then name.
  const width = rows.reduce((most, { cells, fault }) => (fault ? most : Math.max(most, cells.length)), 0);
  if (Math.max(width, headers.length) > MAX_FILE_COLUMNS) {
    throw new UnreadableFile('tooManyColumns', { limit: MAX_FILE_COLUMNS });
  }
  while (headers.length < width) headers.push('');

  if (asides.length > 0) {
    const named = asides.slice(0, MAX_NAMED_ROWS).join(', ') + (asides.length > MAX_NAMED_ROWS ? ', …' : '');
    notes.push(message('warning.asides', { count: asides.length, rows: named }));
  }
  return { table: { headers, rows, separator: dialect?.separator }, notes };
}

function headerSpotter(headers: string[]): (row: Row) => boolean {
  const known = new Set(headers.filter(Boolean).map((header) => header.toLowerCase()));
  const isKnown = (text: string) => known.has(text.toLowerCase());
  return ({ cells }) => {
    if (!isKnown(cellText(cells[0])) && !isKnown(cellText(cells[1])) && !isKnown(cellText(cells[2]))) {
      if (headers[0] || headers[1] || headers[2]) return false;
    }
    const texts = filledTexts(cells);
    const matching = new Set(texts.filter(isKnown)).size;
    return matching >= Math.min(2, known.size) && matching > texts.length / 2;
  };
}

/** Moves a later table's cells under the first one's headers, to which it adds any that are new. */
function rearranged(part: { headers: string[]; rows: Row[] }, headers: string[], keys: string[]): Row[] {
  const taken = new Set<number>();
  const places = part.headers.map((header) => {
    const key = headerKey(header);
    let place = keys.findIndex((other, at) => other === key && !taken.has(at));
    if (place < 0) {
      place = keys.push(key) - 1;
      headers[place] = header;
    }
    taken.add(place);
    return place;
  });
  if (places.every((place, at) => place === at)) return part.rows;
  const sources = keys.map((_, place) => places.indexOf(place));
  return part.rows.map((row) => ({ ...row, cells: sources.map((at) => row.cells[at] ?? '') }));
}
