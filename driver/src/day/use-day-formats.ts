import { readersLocale } from '@kerbside/ui';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { usePhoneState } from '../phone/phone-context';

/** Dates, times and money in the organisation's zone and currency, whatever the phone is set to. */
export function useDayFormats() {
  const { language } = useTranslation().i18n;
  const { time_zone: timeZone, currency = 'XXX' } = usePhoneState().day?.organisation ?? {};

  return useMemo(() => {
    const money = new Intl.NumberFormat(language, { style: 'currency', currency });
    const time = new Intl.DateTimeFormat(language, { timeStyle: 'short', hourCycle: 'h23', timeZone });
    const date = new Intl.DateTimeFormat(readersLocale(language), {
      weekday: 'short',
      day: 'numeric',
      month: 'short',
      timeZone: 'UTC',
    });
    const fullDate = new Intl.DateTimeFormat(readersLocale(language), {
      dateStyle: 'medium',
      timeZone: 'UTC',
    });
    return {
      // Given text, the formatter keeps the decimal exact.
      money: (amount: string) => money.format(amount as `${number}`),
      time: (instant: string) => time.format(new Date(instant)),
      date: (calendarDate: string) => date.format(new Date(calendarDate)),
      fullDate: (calendarDate: string) => fullDate.format(new Date(calendarDate)),
    };
  }, [language, timeZone, currency]);
}
