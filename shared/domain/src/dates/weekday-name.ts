/** Monday is 1, as January 2024 began on one. */
export function weekdayName(weekday: number, language: string, length: 'short' | 'long' = 'short'): string {
  return new Date(Date.UTC(2024, 0, weekday)).toLocaleDateString(language, {
    weekday: length,
    timeZone: 'UTC',
  });
}
