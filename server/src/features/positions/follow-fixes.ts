import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import { moveMarker } from './move-marker';
import { noticeEvents, type WatchRules } from './notice-events';
import type { LastPosition, PositionColumns, VehicleDay, VehicleEvent } from './tables';

/** A first fix of the day after a longer silence starts the day's mileage; it does not add the night's. */
const NIGHT_MILLISECONDS = 3_600_000;

/** `dateInZone` for a batch, whose fixes fall in few minutes. */
export function datesInZone(timeZone: string): (instant: Date) => string {
  const byMinute = new Map<number, string>();
  return (instant) => {
    const minute = Math.floor(instant.getTime() / 60_000);
    const date = byMinute.get(minute) ?? dateInZone(instant, timeZone);
    byMinute.set(minute, date);
    return date;
  };
}

/** Where a vehicle's fixes take its marker, what they add to each day's mileage, and what happened on the way. */
export function followFixes(
  last: LastPosition | undefined,
  fixes: PositionColumns[],
  rules: WatchRules,
  dateOf: (instant: Date) => string,
) {
  let marker = last;
  const days = new Map<string, VehicleDay>();
  const events: VehicleEvent[] = [];

  for (const fix of fixes.toSorted((one, other) => one.tracked_at.getTime() - other.tracked_at.getTime())) {
    const previousAt = marker?.tracked_at;
    const move = moveMarker(marker, fix);
    marker = move.marker;
    if (!move.isBelieved) continue;

    const { vehicle_id, tracked_at, speed_kmh } = fix;
    const date = dateOf(tracked_at);
    const isAfterNight =
      previousAt &&
      tracked_at.getTime() - previousAt.getTime() > NIGHT_MILLISECONDS &&
      dateOf(previousAt) !== date;
    const day = days.get(date) ?? {
      vehicle_id,
      date,
      distance_meters: 0,
      moving_seconds: 0,
      max_speed_kmh: null,
    };
    days.set(date, day);
    if (speed_kmh !== null) day.max_speed_kmh = Math.max(day.max_speed_kmh ?? 0, speed_kmh);
    if (isAfterNight) {
      // Nor is the night a standstill.
      marker = { ...marker, still_since: tracked_at, is_standing_reported: false };
    } else {
      day.distance_meters += move.meters;
      day.moving_seconds += move.movingSeconds;
    }

    const noticed = noticeEvents(marker, previousAt, rules);
    marker = noticed.marker;
    events.push(...noticed.events);
  }
  return { marker, days: [...days.values()], events };
}
