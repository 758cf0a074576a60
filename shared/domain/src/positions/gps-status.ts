export const GPS_STATUSES = ['connected', 'no_gps', 'disconnected'] as const;
export type GpsStatus = (typeof GPS_STATUSES)[number];

const FRESH_FIX_MILLISECONDS = 120_000;
const FRESH_CONTACT_MILLISECONDS = 300_000;

export interface LastHeard {
  /** The time of the newest believable fix. */
  trackedAt: Date | null;
  /** When the phone last reached the server, with or without a fix. */
  connectedAt: Date | null;
}

export function isFreshFix(trackedAt: Date, now: Date): boolean {
  return now.getTime() - trackedAt.getTime() <= FRESH_FIX_MILLISECONDS;
}

/** NO GPS is a phone that is in touch but sends no position. */
export function gpsStatus({ trackedAt, connectedAt }: LastHeard, now: Date): GpsStatus {
  if (trackedAt && isFreshFix(trackedAt, now)) return 'connected';
  const isInTouch = connectedAt && now.getTime() - connectedAt.getTime() <= FRESH_CONTACT_MILLISECONDS;
  return isInTouch ? 'no_gps' : 'disconnected';
}
