import { type DateFormat, isCalendarDate } from '@kerbside/domain/dates/calendar-date';

/** A date typed as YYYY-MM-DD or in the organisation's format, with any separator and with or without zeros. */
export function readTypedDate(typed: string, format: DateFormat): string | undefined {
  const parts = typed.split(/[-/.]/);
  const [first = ''] = parts;
  const order: string[] = first.length === 4 ? ['YYYY', 'MM', 'DD'] : (format.match(/Y+|M+|D+/g) ?? []);
  const date = ['YYYY', 'MM', 'DD'].map((unit) => parts[order.indexOf(unit)]?.padStart(2, '0')).join('-');
  return parts.length === 3 && isCalendarDate(date) ? date : undefined;
}
