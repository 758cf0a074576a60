import { addDays } from './calendar-date';

export const MAX_NON_WORKING_DATES = 500;
/** As ISO 8601 numbers them: Monday is 1. */
export const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7] as const;

/** When an organisation is closed. At least one weekday is always open. */
export interface NonWorkingDays {
  weekdays: readonly number[];
  dates: readonly string[];
}

export function weekdayOf(date: string): number {
  return new Date(date).getUTCDay() || 7;
}

export function isWorkingDay(date: string, { weekdays, dates }: NonWorkingDays): boolean {
  return !weekdays.includes(weekdayOf(date)) && !dates.includes(date);
}

/** The working day that is `count` of them after a date, or before it when `count` is negative. */
export function addWorkingDays(date: string, count: number, closed: NonWorkingDays): string {
  if (WEEKDAYS.every((weekday) => closed.weekdays.includes(weekday)))
    throw new RangeError('A week needs at least one working day.');
  let day = date;
  for (let left = Math.abs(count); left > 0; ) {
    day = addDays(day, Math.sign(count));
    if (isWorkingDay(day, closed)) left -= 1;
  }
  return day;
}
