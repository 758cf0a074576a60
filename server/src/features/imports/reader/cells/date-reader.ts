import { addDays, type DateFormat, dateInZone } from '@kerbside/domain/dates/calendar-date';
import type { Column } from '../columns/match-columns';
import { type Cell, cellText } from '../sheet';
import { type CellReader, type Note, refuseCell } from './cell-reader';
import { readDateText } from './date-text';

export interface DateSettings {
  dateFormat: DateFormat;
  timeZone: string;
}

/** A time in UTC says nothing of its writer's day. One with an offset does, and midnight stands for no time. */
const UTC_INSTANT = /^(\d{4}-\d{2}-\d{2})[t ](?!00:00)(\d{2}:\d{2})[\d:.]* ?(?:z|utc|gmt|\+00(?::?00)?)$/i;
const FORMAT_REMARK = /[([] ?(d|m)[dm]?[-/.]?[dm]{1,2}[-/.]?y{2,4} ?[)\]]/i;
const DAY_COUNT = /^[4-6]\d{4}([.,]\d+)?$/;
/** Systems write 1900 or 1970 for no date, and the Thai calendar is in its 2500s. */
const JOB_YEARS = { first: '1971', last: '2200' };

/** A day above 12 anywhere in the column settles its order; failing that, its header or the account's format does. */
export function dateReader(
  cells: Cell[],
  { header, name }: Column,
  { dateFormat, timeZone }: DateSettings,
  note: Note,
): CellReader {
  const stated = FORMAT_REMARK.exec(header)?.[1]?.toUpperCase() ?? dateFormat[0];
  const texts = new Set(cells.map(textOf));
  const readings = new Map([...texts].map((text) => [text, readDateText(text, stated === 'Y')]));
  const all = [...readings.values()];
  const showsDayFirst = all.some(({ dayFirst, monthFirst }) => dayFirst && !monthFirst);
  const showsMonthFirst = all.some(({ dayFirst, monthFirst }) => monthFirst && !dayFirst);
  const isMixed = showsDayFirst && showsMonthFirst;
  const first = showsDayFirst ? 'D' : showsMonthFirst ? 'M' : stated;
  if (showsDayFirst || showsMonthFirst) noteSwapped(cells, note);

  function read(text: string): ReturnType<CellReader> {
    const { dayFirst, monthFirst } = readings.get(text) ?? {};
    const date = dayFirst ?? monthFirst;
    if (!date && DAY_COUNT.test(text)) {
      return refuseCell('dayCount', text, {
        date: addDays('1899-12-30', Number.parseInt(text, 10)),
        dateFormat,
      });
    }
    const isUnlikely = date && name === 'date' && (date < JOB_YEARS.first || date > JOB_YEARS.last);
    if (!date || isUnlikely) return refuseCell('notADate', text, { dateFormat });
    if (fallsOnAnotherDay(text, timeZone)) return refuseCell('dateInOtherZone', text, { timeZone });
    if (!dayFirst || !monthFirst || dayFirst === monthFirst) return date;
    if (isMixed) return refuseCell('mixedDates', text, { dayFirst, monthFirst, dateFormat });
    if (first === 'Y') return refuseCell('ambiguousDate', text, { dayFirst, monthFirst, dateFormat });
    return first === 'D' ? dayFirst : monthFirst;
  }
  const dates = new Map([...texts].map((text) => [text, read(text)]));
  return (cell) => dates.get(textOf(cell)) ?? read(textOf(cell));
}

function textOf(cell: Cell): string {
  if (typeof cell === 'string' || cell.kind === 'literal') return cellText(cell);
  return cell.kind === 'date' ? cell.date : (cell.asDate ?? cell.text);
}

function fallsOnAnotherDay(text: string, timeZone: string): boolean {
  const [, date, time] = UTC_INSTANT.exec(text) ?? [];
  const instant = new Date(date ? `${date}T${time}Z` : Number.NaN);
  return !Number.isNaN(instant.getTime()) && dateInZone(instant, timeZone) !== date;
}

/** A spreadsheet set to the other order makes date cells of the days up to 12, wrongly, and leaves the rest as text. */
function noteSwapped(cells: Cell[], note: Note): void {
  const dates = cells.flatMap((cell) => (typeof cell === 'object' && cell.kind === 'date' ? cell.date : []));
  const swappable = dates.find((date) => date.slice(5, 7) !== date.slice(8));
  if (swappable && dates.every((date) => date.slice(8) <= '12')) note('swappedDates', { date: swappable });
}
