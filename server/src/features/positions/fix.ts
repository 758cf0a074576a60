import { isRealPlace, type TimedPoint } from '@kerbside/domain/positions/track';

/** One reading of a vehicle's GPS. */
export interface Fix extends TimedPoint {
  /** A UUID that the sender made, so that sending it again changes nothing. */
  id: string;
  vehicleId: string;
  speedKmh?: number | null;
  heading?: number | null;
  accuracyMeters?: number | null;
  batteryPercent?: number | null;
}

/** A fix from the future would hold the marker still until that time came. */
const MAX_AHEAD_MS = 60_000;
const MAX_BEHIND_MS = 30 * 86_400_000;

export function isUsable(fix: Fix, now: Date): boolean {
  const age = now.getTime() - fix.trackedAt.getTime();
  return isRealPlace(fix) && age >= -MAX_AHEAD_MS && age <= MAX_BEHIND_MS;
}

/** Devices write "unknown" as a negative or absurd number. */
function reading(value: number | null | undefined, max: number): number | null {
  return typeof value === 'number' && value >= 0 && value <= max ? Math.round(value * 100) / 100 : null;
}

export function toPositionRow(fix: Fix) {
  return {
    vehicle_id: fix.vehicleId,
    id: fix.id,
    tracked_at: fix.trackedAt,
    lat: fix.lat,
    lng: fix.lng,
    speed_kmh: reading(fix.speedKmh, 1000),
    heading: reading(fix.heading, 360),
    accuracy_meters: reading(fix.accuracyMeters, 1_000_000),
    battery_percent: reading(fix.batteryPercent, 100),
  };
}
