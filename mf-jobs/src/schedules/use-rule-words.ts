import { weekdayName } from '@kerbside/domain/dates/weekday-name';
import { WEEKDAYS } from '@kerbside/domain/dates/working-days';
import type { RecurrenceRule } from '@kerbside/domain/recurrence/rule';
import { useDateFormats } from '@kerbside/platform';
import { readersLocale } from '@kerbside/ui';
import { useCallback } from 'react';
import { useTranslation } from 'react-i18next';

/** A rule as a sentence. Each shape of rule has a whole sentence in the catalogue, for a translator to reorder. */
export function useRuleWords(): (rule: RecurrenceRule) => string {
  const { t, i18n } = useTranslation('mf-jobs');
  const dates = useDateFormats();
  const locale = readersLocale(i18n.language);

  return useCallback(
    ({ frequency, interval, weekdays, monthly, start_date, end_after, end_date }) => {
      const every = (shape: string, params: object = {}) =>
        t(`schedules.words.${shape}`, { count: interval, ...params });

      function pattern(): string {
        if (frequency === 'day') return every('day');
        if (frequency === 'week') {
          const chosen = WEEKDAYS.filter((weekday) => weekdays.includes(weekday));
          const names = chosen.map((weekday) =>
            weekdayName(weekday, locale, chosen.length > 2 ? 'short' : 'long'),
          );
          return every('week', { weekdays: new Intl.ListFormat(locale).format(names) });
        }
        if (frequency === 'year') {
          const options = { day: 'numeric', month: 'long', timeZone: 'UTC' } as const;
          return every('year', { date: new Date(start_date).toLocaleDateString(locale, options) });
        }
        if (monthly?.by === 'last_working_day') return every('lastWorkingDay');
        if (monthly?.by === 'weekday')
          return every(monthly.week, { weekday: weekdayName(monthly.weekday, locale, 'long') });
        return every('monthDay', { day: monthly?.day ?? Number(start_date.slice(8)) });
      }

      const counted = end_after
        ? t('schedules.words.times', { rule: pattern(), count: end_after })
        : pattern();
      return end_date ? t('schedules.words.until', { rule: counted, date: dates.date(end_date) }) : counted;
    },
    [t, dates, locale],
  );
}
