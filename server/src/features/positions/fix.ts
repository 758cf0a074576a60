import { isRealPlace, MAX_SPEED_KMH, type TimedPoint } from '@kerbside/domain/positions/track';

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
/** A vaguer fix is a guess from mobile masts, by which a parked van would drive about and cross geofences. */
const MAX_ACCURACY_METERS = 200;

const accuracyOf = (fix: Fix) => reading(fix.accuracyMeters, 1_000_000);

export function isUsable(fix: Fix, now: Date): boolean {
  const age = now.getTime() - fix.trackedAt.getTime();
  const isSharp = (accuracyOf(fix) ?? 0) <= MAX_ACCURACY_METERS;
  return isRealPlace(fix) && isSharp && age >= -MAX_AHEAD_MS && age <= MAX_BEHIND_MS;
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
    speed_kmh: reading(fix.speedKmh, MAX_SPEED_KMH),
    heading: reading(fix.heading, 360),
    accuracy_meters: accuracyOf(fix),
    battery_percent: reading(fix.batteryPercent, 100),
  };
}
