import type { PodSettings } from '../driver/pod-settings';

/** Why a driver may not open a locker. */
export const LOCKER_BARRIERS = ['not_lsp_user', 'pin_expired', 'no_retrieval'] as const;
export type LockerBarrier = (typeof LOCKER_BARRIERS)[number];

/** What makes a stop a deposit, if it is a delivery, or a retrieval. */
export interface LockerStop {
  booking_id: string;
  transaction_id: string;
  opening_hours: string | null;
  compartment: string | null;
  barrier: LockerBarrier | null;
  /** These two stand in for the day's. The PIN asked for is the driver's own. */
  pod: PodSettings;
  failure_reasons: string[];
}

/** Nobody is at a locker to sign, rate or refuse an item. Scans, photos and readings are asked for as at a door. */
export function podAtLocker(atDoor: PodSettings, needsPin: boolean): PodSettings {
  return {
    ...atDoor,
    signature: 'off',
    name: 'off',
    rating: 'off',
    feedback: 'off',
    signature_or_photo: false,
    partial: false,
    pin: needsPin,
  };
}
