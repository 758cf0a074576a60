import { serverNow } from '@kerbside/api';
import { secondsOfDay } from '@kerbside/domain/roads/traffic';
import { createDateFormats, useProfile, useToday } from '@kerbside/platform';
import { useMemo, useSyncExternalStore } from 'react';

const TICK_MS = 20_000;

function watchClock(onTick: () => void) {
  const timer = setInterval(onTick, TICK_MS);
  return () => clearInterval(timer);
}

/** The minute on the organisation's clock, in seconds from midnight, but only on the day itself. */
export function useNowSeconds(date: string): number | undefined {
  const { time_zone, date_format } = useProfile().current_organization;
  // Other languages may write a time with a full stop.
  const { time } = useMemo(() => createDateFormats(time_zone, date_format, 'en'), [time_zone, date_format]);
  const now = useSyncExternalStore(watchClock, () => time(serverNow().toISOString()));
  return useToday() === date ? secondsOfDay(now) : undefined;
}
