import type { RoutePlan } from '../generated/endpoints';

interface Driving {
  drive_seconds: number;
  distance_meters: number;
}

/** Less than this is no news. */
const LEAST_SHARE = 0.005;

export function totalDriving(parts: readonly (Driving | null)[]): Driving {
  const sum = (name: keyof Driving) => parts.reduce((total, part) => total + (part?.[name] ?? 0), 0);
  return { drive_seconds: sum('drive_seconds'), distance_meters: sum('distance_meters') };
}

/** The driving saved against the order before, which is negative if there is now more. */
export function savingOf(before: RoutePlan['before'], now: Driving) {
  if (!before || before.drive_seconds === 0) return undefined;
  const seconds = before.drive_seconds - now.drive_seconds;
  const share = seconds / before.drive_seconds;
  const meters = before.distance_meters - now.distance_meters;
  return Math.abs(share) < LEAST_SHARE ? undefined : { seconds, meters, share, basis: before.basis };
}
