// Like the actions, the snapshot only grows: an installed app may be older than the server.
import type { JobStatus, JobType } from '../jobs/job-status';
import type { WeightUnit } from '../organisation/units';

/** Further fields that the office shows to drivers, by name. Blank ones are left out. */
export type StopDetails = Record<string, string>;

export interface StopItem {
  sku: string | null;
  description: string | null;
  /** A decimal. */
  quantity: string | null;
  unit_of_measure: string | null;
  details?: StopDetails;
}

/** A job as its driver sees it, under the API's field names. */
export interface DriverStop {
  id: string;
  type: JobType;
  do_number: string;
  status: JobStatus;
  address: string;
  /** The caller's pin, or else the geocoded one. */
  location: { lat: number; lng: number } | null;
  deliver_to_collect_from: string | null;
  last_name: string | null;
  company_name: string | null;
  /** One or more, separated by semicolons. */
  phone_number: string | null;
  time_window: string | null;
  instructions: string | null;
  pick_up_address: string | null;
  /** Cash due, as a decimal in the organisation's currency. */
  payment_amount: string | null;
  items: StopItem[];
  pod_at: string | null;
  received_by_sent_by: string | null;
  reason: string | null;
  details?: StopDetails;
}

/** All that a phone needs to work a day without signal. */
export interface DriverDay {
  /** Today in the organisation's zone. */
  date: string;
  organisation: { id: string; name: string; time_zone: string; currency: string; weight_unit?: WeightUnit };
  vehicle: { id: string; name: string };
  /** Released and finished jobs, in route order. */
  stops: DriverStop[];
  failure_reasons: Record<JobType, string[]>;
  preset_notes?: Record<JobType, string[]>;
  /** The organisation's own labels, by field; an item's is under `items.<name>`. */
  labels?: Record<JobType, Record<string, string>>;
  /** Between two reports of a moving van's position. */
  location_interval_seconds?: number;
  /** `size` is the longest side in pixels. */
  photos: { max: number; size: number };
}

export const DEFAULT_PHOTO_SETTINGS: DriverDay['photos'] = { max: 5, size: 900 };
