import { type DateFormat, dateInZone, isCalendarDate } from './calendar-date';

/** Reads a date typed in a format, with any separator and with or without leading zeros. ISO is always understood. */
export function readTypedDate(typed: string, format: DateFormat): string | null {
  const text = typed.trim();
  if (isCalendarDate(text)) return text;
  const tokens: string[] = format.match(/YYYY|MM|DD/g) ?? [];
  const separated = tokens.map((token) => (token === 'YYYY' ? '(\\d{4})' : '(\\d{1,2})')).join('[-./ ]');
  const joined = tokens.map((token) => `(\\d{${token.length}})`).join('');
  const match = new RegExp(`^${separated}$`).exec(text) ?? new RegExp(`^${joined}$`).exec(text);
  const part = (token: string) => match?.[tokens.indexOf(token) + 1]?.padStart(2, '0');
  const date = `${part('YYYY')}-${part('MM')}-${part('DD')}`;
  return isCalendarDate(date) ? date : null;
}

/** The instant at which a zone's clocks show a date and a time, given as HH:MM. */
export function instantInZone(date: string, time: string, timeZone: string): Date {
  const clock = new Intl.DateTimeFormat('en-GB', { timeZone, timeStyle: 'short', hourCycle: 'h23' });
  const offsetAt = (instant: number) =>
    Date.parse(`${dateInZone(new Date(instant), timeZone)}T${clock.format(instant)}:00Z`) - instant;
  const wall = Date.parse(`${date}T${time}:00Z`);
  // The first guess may lie on the other side of a clock change.
  return new Date(wall - offsetAt(wall - offsetAt(wall)));
}
