import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import { readersLocale } from '@kerbside/ui';
import { useMemo, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { useProfile } from '../session/profile';
import { createDateFormats, type DateFormats } from './date-formats';

const MIDNIGHT_CHECK_MS = 30_000;

/** Formats dates and times in the organisation's zone and format. */
export function useDateFormats(): DateFormats {
  const { time_zone, date_format } = useProfile().current_organization;
  const locale = readersLocale(useTranslation().i18n.language);
  return useMemo(() => createDateFormats(time_zone, date_format, locale), [time_zone, date_format, locale]);
}

function watchClock(onTick: () => void) {
  const timer = setInterval(onTick, MIDNIGHT_CHECK_MS);
  return () => clearInterval(timer);
}

/** The organisation's date as YYYY-MM-DD. It moves on at their midnight. */
export function useToday(): string {
  const { time_zone } = useProfile().current_organization;
  return useSyncExternalStore(watchClock, () => dateInZone(new Date(), time_zone));
}
