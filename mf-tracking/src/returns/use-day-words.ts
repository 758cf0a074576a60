import { readersLocale } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';

/** Words a calendar date, such as "Friday, March 5". */
export function useDayWords(): (date: string) => string {
  const locale = readersLocale(useTranslation('mf-tracking').i18n.language);
  return (date) =>
    new Date(date).toLocaleDateString(locale, {
      timeZone: 'UTC',
      weekday: 'long',
      month: 'long',
      day: 'numeric',
    });
}
