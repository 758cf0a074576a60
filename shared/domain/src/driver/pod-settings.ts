import type { JobType } from '../jobs/job-status';

export const ASKINGS = ['off', 'optional', 'required'] as const;
export type Asking = (typeof ASKINGS)[number];

/** What a driver can be asked for when completing a job, in the order of the phone's form. */
export const POD_STEPS = [
  'arrival',
  'scan',
  'serial_numbers',
  'signature',
  'name',
  'temperature',
  'hold_time',
  'rating',
  'feedback',
  'note',
] as const;
export type PodStep = (typeof POD_STEPS)[number];

/** The longest side, in pixels. */
export const PHOTO_SIZES = [900, 1200, 1500] as const;
/** Proof given further than this from the address is flagged. */
export const POD_RADIUS_METERS = 50;
/** How long a driver can take an outcome back. */
export const DRIVER_UNDO_MINUTES = 5;

export interface PodSettings extends Record<PodStep, Asking> {
  /** Completing needs a signature or a photo, whichever there is to be had. */
  signature_or_photo: boolean;
  min_photos: number;
  max_photos: number;
  photo_size: (typeof PHOTO_SIZES)[number];
  /** Failing needs a photo. */
  failure_photo: boolean;
  /** Completing needs the PIN that the recipient sees on their tracking page. */
  pin: boolean;
  /** A driver may reject some of the items. */
  partial: boolean;
  flag_distance: boolean;
  /** Proof that comes without a position takes the van's last one. */
  last_known_location: boolean;
}

export type PodRules = Record<JobType, PodSettings>;

export const DEFAULT_POD_SETTINGS: PodSettings = {
  arrival: 'optional',
  scan: 'off',
  serial_numbers: 'off',
  signature: 'optional',
  name: 'optional',
  temperature: 'off',
  hold_time: 'off',
  rating: 'off',
  feedback: 'off',
  note: 'optional',
  signature_or_photo: true,
  min_photos: 0,
  max_photos: 5,
  photo_size: 900,
  failure_photo: false,
  pin: false,
  partial: true,
  flag_distance: true,
  last_known_location: true,
};

export const DEFAULT_POD_RULES: PodRules = {
  Delivery: DEFAULT_POD_SETTINGS,
  Collection: DEFAULT_POD_SETTINGS,
};
