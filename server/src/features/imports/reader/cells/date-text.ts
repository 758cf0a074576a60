import { isCalendarDate } from '@kerbside/domain/dates/calendar-date';
import { isWeekday, monthOf } from './month-names';

/** What a text means if its day comes first, and if its month does. Most texts mean the same either way. */
export interface Readings {
  dayFirst?: string;
  monthFirst?: string;
}

const TIME =
  /(?:t|,? (?:at |um |à )?)(?:\d{1,2}:\d{2}(?::\d{2}(?:[.,]\d+)?)?(?: ?[ap]\.? ?m\.?)?|\d{1,2} ?[ap]m)(?: ?(?:z|[a-z]{3,4})?(?:[+-]\d{2}(?::?\d{2})?)?)?(?: \(.*\))?$/;
const WEEKDAY = /^([\p{L}-]+)\.?,? | \(?([\p{L}-]+)\)?$/u;
const YEAR_FIRST = /^([12]\d{3})(?:[-/.年년] ?(\d{1,2})[-/.月월] ?(\d{1,2})[.日일]?|(0\d|1[0-2])(\d{2}))$/;
const YEAR_LAST = /^(\d{1,2})[-/. ] ?(\d{1,2})[-/. ] ?(\d{4}|\d{2})\.?$|^(\d{1,2})(\d{2})((?:19|20)\d{2})$/;
/** With an earlier two-digit year at its end, "27/03/04" is likelier to start with its year. */
const FIRST_SHORT_YEAR = 20;

export function readDateText(source: string, isYearFirst: boolean): Readings {
  const text = source
    .slice(0, 100)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Pd}/gu, '-')
    .replace(TIME, '');
  const readings = read(text, isYearFirst);
  if (readings.dayFirst ?? readings.monthFirst) return readings;
  const [, before, after] = WEEKDAY.exec(text) ?? [];
  const word = before ?? after;
  return word && isWeekday(word) ? read(text.replace(WEEKDAY, ''), isYearFirst) : {};
}

function read(text: string, isYearFirst: boolean): Readings {
  const [year, month, day] = parts(YEAR_FIRST, text);
  // 12032027 starts with no year.
  const plain = (/^(\d{4}\D|19|20)/.test(text) ? toDate(year, month, day) : undefined) ?? readWords(text);
  if (plain) return { dayFirst: plain, monthFirst: plain };
  // To an account that writes the year first, 27-03-25 is no date of 2025.
  if (isYearFirst && /^\d{2}-\d{2}-\d{2}$/.test(text)) return {};
  const [a, b, last] = parts(YEAR_LAST, text);
  return { dayFirst: toDate(last, b, a), monthFirst: toDate(last, a, b) };
}

function parts(pattern: RegExp, text: string): string[] {
  return pattern.exec(text)?.slice(1).filter(Boolean) ?? [];
}

/** "4 Mar 2027", "March 4th, 2027", "04-Mar-27", "4. März 2027". */
function readWords(text: string): string | undefined {
  const words =
    text.match(/\p{L}+/gu)?.filter((word) => !/^(st|nd|rd|th|of|de|del|er|r|г)$/.test(word)) ?? [];
  const [a, b, ...more] = text.match(/\d+/g) ?? [];
  if (words.length !== 1 || more.length > 0) return undefined;
  const month = monthOf(words[0] ?? '')?.toString();
  return a?.length === 4 ? toDate(a, month, b) : toDate(b, month, a);
}

function toDate(year?: string, month?: string, day?: string): string | undefined {
  if (!year || !month || !day || Number(year) < FIRST_SHORT_YEAR) return undefined;
  const date = `${year.length === 2 ? '20' : ''}${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isCalendarDate(date) ? date : undefined;
}
