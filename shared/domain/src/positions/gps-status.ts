export const GPS_STATUSES = ['connected', 'no_gps', 'disconnected'] as const;
export type GpsStatus = (typeof GPS_STATUSES)[number];

const FRESH_FIX_SECONDS = 120;
const FRESH_CONTACT_SECONDS = 300;

export interface LastHeard {
  /** The time of the newest believable fix. */
  trackedAt: Date | null;
  /** When the phone last reached the server, with or without a fix. */
  connectedAt: Date | null;
}

/** A phone that is set to report seldom may miss one report before it counts as silent. */
export function silenceSeconds(intervalSeconds = 0): number {
  return Math.max(FRESH_FIX_SECONDS, 2.5 * intervalSeconds);
}

const isWithin = (seconds: number, time: Date, now: Date) => now.getTime() - time.getTime() <= seconds * 1000;

export function isFreshFix(trackedAt: Date, now: Date, intervalSeconds?: number): boolean {
  return isWithin(silenceSeconds(intervalSeconds), trackedAt, now);
}

/** NO GPS is a phone that is in touch but sends no position. */
export function gpsStatus(
  { trackedAt, connectedAt }: LastHeard,
  now: Date,
  intervalSeconds?: number,
): GpsStatus {
  if (trackedAt && isFreshFix(trackedAt, now, intervalSeconds)) return 'connected';
  const contactSeconds = Math.max(FRESH_CONTACT_SECONDS, silenceSeconds(intervalSeconds));
  return connectedAt && isWithin(contactSeconds, connectedAt, now) ? 'no_gps' : 'disconnected';
}
