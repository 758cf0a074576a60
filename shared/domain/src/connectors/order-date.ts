import { addDays, dateInZone } from '../dates/calendar-date';
import { instantInZone } from '../dates/typed-date';
import { addWorkingDays, type NonWorkingDays } from '../dates/working-days';
import type { ConnectionSettings } from './connector';

interface Calendar {
  timeZone: string;
  nonWorkingDays: NonWorkingDays;
}

/** The day of an order that asks for none. One that reaches us late gets the first working day that is left. */
export function dateOfOrder(
  placedAt: Date,
  { lead_days, cut_off }: Pick<ConnectionSettings, 'lead_days' | 'cut_off'>,
  { timeZone, nonWorkingDays }: Calendar,
  today: string,
): string {
  const openFrom = (date: string) => addWorkingDays(addDays(date, -1), 1, nonWorkingDays);
  const placedOn = dateInZone(placedAt, timeZone);
  const isLate = cut_off !== null && placedAt >= instantInZone(placedOn, cut_off, timeZone);
  const date = addWorkingDays(addDays(placedOn, isLate ? 1 : 0), lead_days, nonWorkingDays);
  return openFrom(date > today ? date : today);
}
