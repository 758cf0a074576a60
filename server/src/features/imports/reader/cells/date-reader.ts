import { type DateFormat, dateInZone, isCalendarDate } from '@kerbside/domain/dates/calendar-date';
import type { Cell } from '../sheet';
import { type CellReader, refuseCell } from './cell-reader';
import { monthOf } from './month-names';

export interface DateSettings {
  dateFormat: DateFormat;
  timeZone: string;
}

/** What a text means if its day comes first, and if its month does. Most texts mean the same either way. */
interface Readings {
  dayFirst?: string;
  monthFirst?: string;
}

const TIME =
  /(?:t|,? (?:at )?)\d{1,2}:\d{2}(?::\d{2}(?:\.\d+)?)?(?: ?[ap]m)?(?: ?(?:z|utc|[+-]\d{2}:?\d{2}))?$/;
const INSTANT = /^\d{4}-\d{2}-\d{2}[t ].*(?:z|utc|[+-]\d{2}:?\d{2})$/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const YEAR_FIRST = /^((?:19|20)\d{2})(?:[-/.年] ?(\d{1,2})[-/.月] ?(\d{1,2})[.日]?|(0\d|1[0-2])(\d{2}))$/;
const YEAR_LAST = /^(\d{1,2})[-/. ] ?(\d{1,2})[-/. ] ?(\d{4}|\d{2})$|^(\d{1,2})(\d{2})((?:19|20)\d{2})$/;

/** A day above 12 anywhere in the column settles its order; failing that, the account's format does. */
export function dateReader(column: Cell[], { dateFormat, timeZone }: DateSettings): CellReader {
  const texts = new Set(column.map(textOf));
  const readings = new Map([...texts].map((text) => [text, read(text, dateFormat)]));
  const all = [...readings.values()];
  const showsDayFirst = all.some(({ dayFirst, monthFirst }) => dayFirst && !monthFirst);
  const showsMonthFirst = all.some(({ dayFirst, monthFirst }) => monthFirst && !dayFirst);
  const isMixed = showsDayFirst && showsMonthFirst;
  const first = showsDayFirst ? 'D' : showsMonthFirst ? 'M' : dateFormat[0];

  return (cell) => {
    const text = textOf(cell);
    const { dayFirst, monthFirst } = readings.get(text) ?? {};
    const date = dayFirst ?? monthFirst;
    if (!date) return refuseCell('notADate', cell, { dateFormat });
    if (INSTANT.test(text) && fallsOnAnotherDay(text, date, timeZone)) {
      return refuseCell('dateInOtherZone', cell, { timeZone });
    }
    if (!dayFirst || !monthFirst || dayFirst === monthFirst) return date;
    if (isMixed) return refuseCell('mixedDates', cell, { dayFirst, monthFirst, dateFormat });
    if (first === 'Y') return refuseCell('ambiguousDate', cell, { dayFirst, monthFirst, dateFormat });
    return first === 'D' ? dayFirst : monthFirst;
  };
}

function textOf(cell: Cell): string {
  if (typeof cell === 'string') return cell;
  return cell.kind === 'date' ? cell.date : (cell.asDate ?? cell.text);
}

function fallsOnAnotherDay(text: string, date: string, timeZone: string): boolean {
  const instant = new Date(text);
  return !Number.isNaN(instant.getTime()) && dateInZone(instant, timeZone) !== date;
}

function read(source: string, dateFormat: DateFormat): Readings {
  const text = source.slice(0, 80).normalize('NFKC').toLowerCase().replace(TIME, '').replace(WEEKDAY, '');
  const [year, month, day] = parts(YEAR_FIRST, text);
  const plain = toDate(year, month, day) ?? readWords(text);
  if (plain) return { dayFirst: plain, monthFirst: plain };
  // To an account that writes the year first, 27-03-04 is no date of 2004.
  if (dateFormat.startsWith('Y') && /^\d{2}-\d{2}-\d{2}$/.test(text)) return {};
  const [a, b, last] = parts(YEAR_LAST, text);
  return { dayFirst: toDate(last, b, a), monthFirst: toDate(last, a, b) };
}

function parts(pattern: RegExp, text: string): string[] {
  return pattern.exec(text)?.slice(1).filter(Boolean) ?? [];
}

/** "4 Mar 2027", "March 4th, 2027", "04-Mar-27", "4. März 2027". */
function readWords(text: string): string | undefined {
  const words = text.match(/\p{L}+/gu)?.filter((word) => !/^(st|nd|rd|th|of|de|er)$/.test(word)) ?? [];
  const [a, b, ...more] = text.match(/\d+/g) ?? [];
  if (words.length !== 1 || more.length > 0) return undefined;
  const month = monthOf(words[0] ?? '')?.toString();
  return a?.length === 4 ? toDate(a, month, b) : toDate(b, month, a);
}

function toDate(year?: string, month?: string, day?: string): string | undefined {
  if (!year || !month || !day) return undefined;
  const date = `${year.length === 2 ? '20' : ''}${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isCalendarDate(date) ? date : undefined;
}
