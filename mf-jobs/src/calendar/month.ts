import { addDays, isCalendarDate } from '@kerbside/domain/dates/calendar-date';
import { weekdayOf } from '@kerbside/domain/dates/working-days';

// A month is YYYY-MM text.

export const monthOf = (date: string) => date.slice(0, 7);

export function addMonths(month: string, count: number): string {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + count);
  return monthOf(first.toISOString());
}

/** Its neighbours must exist too, since their days fill its first and last weeks. */
export function isMonth(text: string): boolean {
  return (
    isCalendarDate(`${text}-01`) && [-1, 1].every((step) => isCalendarDate(`${addMonths(text, step)}-01`))
  );
}

/** The whole weeks that hold a month. Weekdays count from Monday as 1. */
export function weeksOf(month: string, firstWeekday: number): string[][] {
  const weeks: string[][] = [];
  const first = `${month}-01`;
  let start = addDays(first, -((weekdayOf(first) - firstWeekday + 7) % 7));
  for (; monthOf(start) <= month; start = addDays(start, 7)) {
    weeks.push(Array.from({ length: 7 }, (_, day) => addDays(start, day)));
  }
  return weeks;
}

/** The day that weeks begin on for a reader; Monday where the browser does not say. */
export function firstWeekdayOf(locale: string): number {
  const known: Intl.Locale & { getWeekInfo?(): { firstDay: number } } = new Intl.Locale(locale);
  return known.getWeekInfo?.().firstDay ?? 1;
}
