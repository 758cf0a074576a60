import { dateInZone, daysBetween } from '@kerbside/domain/dates/calendar-date';
import { createDateFormats } from '@kerbside/platform';
import { readersLocale } from '@kerbside/ui';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { Tracking } from '../generated/endpoints';

/** Words days and times by the sender's clock, which is the one that windows are promised on. */
export function useSenderClock({ time_zone: timeZone, today }: Tracking['sender']) {
  const { t, i18n } = useTranslation('mf-tracking');
  const language = readersLocale(i18n.language);
  return useMemo(() => {
    const format = (options: Intl.DateTimeFormatOptions) =>
      new Intl.DateTimeFormat(language, { timeZone, ...options });
    const [now, { time }] = [new Date(), createDateFormats(timeZone, 'YYYY-MM-DD', language)];
    const isReadersZone =
      format({ timeStyle: 'short' }).format(now) === now.toLocaleTimeString(language, { timeStyle: 'short' });
    const zoneName = format({ timeZoneName: 'long' })
      .formatToParts(now)
      .find(({ type }) => type === 'timeZoneName');

    return {
      time,
      dateOf: (instant: string) => dateInZone(new Date(instant), timeZone),
      shortDate: (instant: string) => format({ month: 'short', day: 'numeric' }).format(new Date(instant)),
      /** The last day before an instant, which may be a midnight. */
      lastDay: (instant: string) => format({ dateStyle: 'long' }).format(Date.parse(instant) - 1),
      /** "tomorrow", or "on Friday, March 5". */
      day(date: string): string {
        const days = daysBetween(today, date);
        if (Math.abs(days) <= 1)
          return new Intl.RelativeTimeFormat(language, { numeric: 'auto' }).format(days, 'day');
        const words = format({ timeZone: 'UTC', weekday: 'long', month: 'long', day: 'numeric' });
        return t('when.onDate', { date: words.format(new Date(date)) });
      },
      /** The zone's name, when the reader's own clock shows another time. */
      foreignZone: isReadersZone ? undefined : zoneName?.value,
    };
  }, [timeZone, today, language, t]);
}
