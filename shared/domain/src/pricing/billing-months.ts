import { addDays } from '../dates/calendar-date';

const firstOf = (date: string) => `${date.slice(0, 8)}01`;

/** The first and last days of a date's month. */
export function monthOf(date: string): { from: string; to: string } {
  const from = firstOf(date);
  return { from, to: addDays(firstOf(addDays(from, 31)), -1) };
}

export const monthBefore = (date: string) => monthOf(addDays(firstOf(date), -1));
