import type { BookingStatus } from '@kerbside/domain/lockers/booking-status';
import type { TenantColumns } from '../../platform/database/tables';
import type { ActorColumns, JobRow } from '../jobs/tables';

export interface StationRow {
  id: string;
  name: string;
  address: string;
  address_lat: number;
  address_lng: number;
  locker_count: number;
  opening_hours: string | null;
  is_closed: boolean;
  created_at: Date;
}

export interface LspUserRow {
  id: string;
  full_name: string;
  reference_number: string;
  mobile_number: string | null;
  allow_retrieval: boolean;
  address_1: string | null;
  address_2: string | null;
  postal_code: string | null;
  city: string | null;
  state: string | null;
  country: string | null;
  vehicle_id: string | null;
  /** How many PINs they have had. The PIN is worked out from it, and never stored. */
  pin_number: number;
  pin_issued_at: Date;
  /** The last day on which the PIN works. */
  pin_expiry: string;
  created_at: Date;
}

export interface BookingRow {
  id: string;
  transaction_id: string;
  job_id: string;
  /** The collection that fetches the parcel back. */
  retrieval_job_id: string | null;
  /** Null when no station could be found. */
  station_id: string | null;
  status: BookingStatus;
  /** Its job is addressed to its station, and so it follows that job. */
  is_current: boolean;
  /** The address that it gave its job. */
  address: string | null;
  /** The recipient's own address, which the job gets back if the booking is given up. */
  home: Partial<JobRow>;
  expiry_days: number;
  /** The last day to collect, from the deposit on. */
  expiry_date: string | null;
  collection_code: string;
  compartment: string | null;
  reason: string | null;
  /** Whose PIN last opened the locker. */
  lsp_user_name: string | null;
  deposited_at: Date | null;
  /** When the recipient or a courier took the parcel out. */
  removed_at: Date | null;
  created_at: Date;
}

export interface EventRow extends Omit<ActorColumns, 'actor_id'> {
  id: string;
  booking_id: string;
  status: BookingStatus;
  reason: string | null;
  lsp_user_name: string | null;
  happened_at: Date;
}

declare module '../../platform/database/tables' {
  interface Tables {
    locker_stations: TenantColumns & StationRow;
    lsp_users: TenantColumns & LspUserRow;
    locker_bookings: TenantColumns & BookingRow;
    locker_events: TenantColumns & EventRow;
  }
}
