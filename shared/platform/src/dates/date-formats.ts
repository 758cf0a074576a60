import { type DateFormat, dateInZone, formatDate } from '@kerbside/domain/dates/calendar-date';

/** Dates are YYYY-MM-DD text; instants are ISO 8601 text. */
export interface DateFormats {
  /** In the organisation's format: 25/12/2026. */
  date(date: string): string;
  /** In words: Friday, 25 December 2026, in the order of the reader's language. */
  longDate(date: string): string;
  /** On the organisation's clock: 14:05. */
  time(instant: string): string;
  /** 25/12/2026 14:05. */
  dateTime(instant: string): string;
}

/** For a page without a profile; behind the guard, `useDateFormats` knows the settings. */
export function createDateFormats(timeZone: string, dateFormat: DateFormat, language: string): DateFormats {
  const clock = new Intl.DateTimeFormat(language, { timeZone, timeStyle: 'short', hourCycle: 'h23' });
  const words = new Intl.DateTimeFormat(language, { timeZone: 'UTC', dateStyle: 'full' });
  const time = (instant: string) => clock.format(new Date(instant));
  return {
    date: (date) => formatDate(date, dateFormat),
    longDate: (date) => words.format(new Date(date)),
    time,
    dateTime: (instant) =>
      `${formatDate(dateInZone(new Date(instant), timeZone), dateFormat)} ${time(instant)}`,
  };
}
