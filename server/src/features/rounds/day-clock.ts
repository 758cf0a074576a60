import { Temporal } from 'temporal-polyfill';
import { addSeconds } from '../../platform/clock';

/** Turns instants into seconds of the organisation's present day, and back. */
export function dayClock(now: Date, timeZone: string) {
  const wall = Temporal.Instant.fromEpochMilliseconds(now.getTime()).toZonedDateTimeISO(timeZone);
  const nowSeconds = wall.hour * 3600 + wall.minute * 60 + wall.second;
  const midnight = addSeconds(now, -nowSeconds - wall.millisecond / 1000);
  return {
    today: wall.toPlainDate().toString(),
    nowSeconds,
    /** Negative for an earlier day. A phone whose clock is ahead cannot make it later than now. */
    toSeconds: (instant: Date) =>
      Math.min(nowSeconds, Math.floor((instant.getTime() - midnight.getTime()) / 1000)),
    toInstant: (seconds: number) => addSeconds(midnight, seconds),
  };
}

export type DayClock = ReturnType<typeof dayClock>;
