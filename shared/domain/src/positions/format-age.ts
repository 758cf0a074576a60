const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

// Making a formatter costs far more than using one.
const formatters = new Map<string, Intl.RelativeTimeFormat>();

/** "now" within the first minute, then "3 min. ago" and so on. */
export function formatAge(instant: Date, now: Date, language: string): string {
  const formatter =
    formatters.get(language) ?? new Intl.RelativeTimeFormat(language, { style: 'short', numeric: 'auto' });
  formatters.set(language, formatter);
  const age = now.getTime() - instant.getTime();
  const [unit, length] = UNITS.find(([, milliseconds]) => age >= milliseconds) ?? [];
  return unit ? formatter.format(-Math.floor(age / length), unit) : formatter.format(0, 'second');
}
