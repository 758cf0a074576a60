import { type RoundStop, visitsOf } from './round';
import type { TimedRound } from './round-timer';

const DAY_SECONDS = 86_400;

/** HH:MM, or null once the day has ended. */
export function clockTime(seconds: number): string | null {
  return seconds < DAY_SECONDS ? new Date(Math.max(0, seconds) * 1000).toISOString().slice(11, 16) : null;
}

/** Whether an ETA falls after the last minute of a stop's window. One that runs over midnight ends with the day. */
export function isAfterWindow({ window_from, window_to }: RoundStop, etaSeconds: number): boolean {
  if (!window_to) return false;
  const time = clockTime(etaSeconds);
  return time === null || (window_to >= (window_from ?? '') && time > window_to);
}

/** The second of the day at which each stop is expected to be served, as people are told it. Null if it has no place. */
export function etasOf({ round, stops, times }: TimedRound): (number | null)[] {
  return visitsOf(round, stops).flatMap(({ stop, pickup }, index) => {
    const timed = times.stops[index];
    if (pickup) return [];
    if (!timed || !stop.isPlaced) return null;
    if (index === 0 && round.activity.kind === 'arrived') return round.activity.since;
    const adjustment = stop.progress ? round.etaAdjustmentSeconds : 0;
    return Math.max(round.nowSeconds, timed.arrival_seconds + timed.wait_seconds + adjustment);
  });
}
