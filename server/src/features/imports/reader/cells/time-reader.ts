import { readTimeWindow } from '@kerbside/domain/jobs/time-window';
import { excerpt } from '../message';
import { type Cell, cellText } from '../sheet';
import { type CellReader, type Note, refuseCell } from './cell-reader';
import { looksLikeDay } from './month-names';

const DAY_MINUTES = 1440;

/** A time of day, also from a date that has one, or from a spreadsheet's fraction of a day. */
export function readTimeCell(cell: Cell): string {
  if (typeof cell === 'string' || cell.kind !== 'number' || cell.value <= 0 || cell.value >= 1) {
    return cellText(cell).replace(
      /^\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}[ T](?=\d{1,2}:\d\d(:\d\d)?( ?[ap]m)?$)/i,
      '',
    );
  }
  return new Date(Math.round(cell.value * DAY_MINUTES) * 60_000).toISOString().slice(11, 16);
}

export function windowReader(note: Note): CellReader {
  const seen = new Set<string>();
  return (cell) => {
    // A spreadsheet takes the window 9-12 for a day in September or December.
    const isDay =
      typeof cell === 'string' ? looksLikeDay(cell) : cell.kind === 'date' && cell.text === cell.date;
    if (isDay) return refuseCell('turnedIntoDate', cell);
    const text = typeof cell === 'object' && cell.kind !== 'literal' ? readTimeCell(cell) : cellText(cell);
    if (!seen.has(text) && /\d/.test(text) && !readTimeWindow(text))
      note('unclearWindow', { value: excerpt(text) });
    seen.add(text);
    return text;
  };
}
