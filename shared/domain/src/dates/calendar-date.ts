// A calendar date is YYYY-MM-DD text: it names a day in the organisation's zone, never an instant.

export const DATE_FORMATS = [
  'YYYY-MM-DD',
  'DD/MM/YYYY',
  'MM/DD/YYYY',
  'DD.MM.YYYY',
  'MM.DD.YYYY',
  'YYYYMMDD',
  'DDMMYYYY',
] as const;
export type DateFormat = (typeof DATE_FORMATS)[number];

const DAY_MILLISECONDS = 86_400_000;

export function isCalendarDate(text: string): boolean {
  return /^[12]\d{3}-\d{2}-\d{2}$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MILLISECONDS).toISOString().slice(0, 10);
}

export function daysBetween(from: string, to: string): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MILLISECONDS);
}

export function formatDate(date: string, format: DateFormat): string {
  return format
    .replace('YYYY', date.slice(0, 4))
    .replace('MM', date.slice(5, 7))
    .replace('DD', date.slice(8));
}

// Making a formatter costs far more than using one.
const dayFormatters = new Map<string, Intl.DateTimeFormat>();

/** The date that an instant falls on in a time zone. */
export function dateInZone(instant: Date, timeZone: string): string {
  let formatter = dayFormatters.get(timeZone);
  if (!formatter) {
    formatter = new Intl.DateTimeFormat('en', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
    });
    dayFormatters.set(timeZone, formatter);
  }
  const parts = Object.fromEntries(formatter.formatToParts(instant).map(({ type, value }) => [type, value]));
  return `${parts.year}-${parts.month}-${parts.day}`;
}

export function isTimeZone(name: string): boolean {
  try {
    // Newer engines also take offsets such as "+01:00", which PostgreSQL reads with the opposite sign.
    return /^[A-Za-z]/.test(new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone);
  } catch {
    return false;
  }
}
