import type { Job } from '../jobs/schemas';

export const PRINTED_FIELDS = [
  'type',
  'status',
  'do_number',
  'date',
  'attempt',
  'time_window',
  'job_time',
  'eta_time',
  'vehicle_id',
  'assign_to',
  'job_sequence',
  'zone',
  'group_id',
  'deliver_to_collect_from',
  'last_name',
  'company_name',
  'phone_number',
  'address',
  'address_1',
  'address_2',
  'address_3',
  'postal_code',
  'city',
  'state',
  'country',
  'pick_up_from',
  'pick_up_address',
  'instructions',
  'weight',
  'number_of_shipping_labels',
  'payment_amount',
  'payment_collected',
  'payment_mode',
  'order_number',
  'invoice_number',
  'tracking_number',
  'items',
] as const;

export const PROOF_FIELDS = [
  'reason',
  'note',
  'received_by_sent_by',
  'arrived_at',
  'pod_at',
  'pod_lat',
  'pod_lng',
  'pod_address',
  'serial_number',
  'temperature',
  'hold_time',
  'goods_service_rating',
  'driver_rating',
  'customer_feedback',
] as const;

export type PrintedItem = Partial<Job['items'][number]>;

/** A job as its reader may see it: what is hidden from them, or switched off, is absent. */
export type PrintedJob = Pick<Job, 'id' | 'type' | 'status' | 'do_number' | 'date' | 'address'> &
  Partial<Pick<Job, Exclude<(typeof PRINTED_FIELDS | typeof PROOF_FIELDS)[number], 'items'>>> & {
    items: PrintedItem[];
  };

/** An image, or why there is none to print. */
export type Picture = Uint8Array | 'waiting' | 'unreadable';

export interface Evidence {
  signature?: Picture;
  photos: Picture[];
  distance?: { meters: number; isFar: boolean };
}

export interface Sender {
  name: string;
  contact: string[];
  logo: { key: string; bytes: Uint8Array } | null;
}
