import { Temporal } from 'temporal-polyfill';
import type { SendingWindow } from '../tables';

/** The first instant from `now` at which the wall clock is in the window: from its start, and before its end. */
export function nextOpening(now: Date, { start, end, time_zone }: SendingWindow): Date {
  const isOpen = (at: Temporal.ZonedDateTime) => {
    const time = at.toPlainTime().toString({ smallestUnit: 'minute' });
    return start < end ? time >= start && time < end : time >= start || time < end;
  };
  const here = Temporal.Instant.fromEpochMilliseconds(now.getTime()).toZonedDateTimeISO(time_zone);
  if (isOpen(here)) return now;

  // A clock change can skip the start or show it twice, and can itself jump into the window.
  const starts = [0, 1, 2].flatMap((days) =>
    (['earlier', 'later'] as const).map((disambiguation) =>
      here.toPlainDate().add({ days }).toPlainDateTime(start).toZonedDateTime(time_zone, { disambiguation }),
    ),
  );
  const openings = [...starts, here.getTimeZoneTransition('next') ?? here]
    .filter((at) => at.epochMilliseconds > now.getTime() && isOpen(at))
    .map((at) => at.epochMilliseconds);
  return new Date(Math.min(...openings));
}
