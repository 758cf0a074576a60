import { type Area, isInArea } from '@kerbside/domain/geofences/area';
import { isSpeeding } from '@kerbside/domain/positions/route-log';
import type { AlertLimits, VehicleEventKind } from '@kerbside/domain/vehicles/vehicle-settings';
import type { LastPosition, VehicleEvent } from './tables';

/** A van parked on the line would otherwise enter and leave with each wander of its receiver. */
const LEAVING_MARGIN_METERS = 30;
/** Dipping under the limit for less than this is still the same spell of speeding. */
const SPEEDING_SPELL_MINUTES = 2;

export interface WatchRules extends AlertLimits {
  geofences: { id: string; name: string; area: Area }[];
}

const minutesBetween = (from: Date, to: Date) => (to.getTime() - from.getTime()) / 60_000;

/** What is worth telling about a marker that has just moved, and the marker with that remembered. */
export function noticeEvents(
  marker: LastPosition,
  previousAt: Date | undefined,
  { speed_limit, stationary_limit, geofences }: WatchRules,
): { marker: LastPosition; events: VehicleEvent[] } {
  const { vehicle_id, lat, lng, tracked_at, speed_kmh, speeding_at } = marker;
  const next = { ...marker, geofence_ids: [] as string[] };
  const events: VehicleEvent[] = [];
  const blank = { measured: null, allowed: null, geofence_id: null, geofence_name: null };
  const add = (kind: VehicleEventKind, details: Partial<VehicleEvent>) =>
    events.push({ vehicle_id, kind, happened_at: tracked_at, lat, lng, ...blank, ...details });

  for (const { id, name, area } of geofences) {
    const wasInside = marker.geofence_ids.includes(id);
    const isInside = isInArea(area, marker, wasInside ? LEAVING_MARGIN_METERS : 0);
    if (isInside) next.geofence_ids.push(id);
    if (isInside !== wasInside)
      add(isInside ? 'geofence_entered' : 'geofence_left', { geofence_id: id, geofence_name: name });
  }

  if (isSpeeding(speed_kmh, speed_limit)) {
    const isSameSpell =
      speeding_at &&
      (speeding_at.getTime() === previousAt?.getTime() ||
        minutesBetween(speeding_at, tracked_at) <= SPEEDING_SPELL_MINUTES);
    if (!isSameSpell) add('speeding', { measured: speed_kmh, allowed: speed_limit });
    next.speeding_at = tracked_at;
  }

  const stoodMinutes = Math.floor(minutesBetween(marker.still_since, tracked_at));
  if (stationary_limit && stoodMinutes >= stationary_limit && !marker.is_standing_reported) {
    add('standing', { measured: stoodMinutes, allowed: stationary_limit });
    next.is_standing_reported = true;
  }
  return { marker: next, events };
}
