export const MAX_FILTER_NUMBERS = 500;
export const MAX_FILTER_TEXT = 255;

/** Job fields that a search can match by part of their text. */
export const TEXT_FILTERS = [
  'address',
  'deliver_to_collect_from',
  'zone',
  'customer',
  'account_number',
  'order_number',
  'tracking_number',
  'invoice_number',
  'run_number',
  'serial_number',
  'department',
  'job_type',
  'job_time',
  'time_window',
  'source',
] as const;

/** The same for a job's items: each is `item_` and the item's field. */
export const ITEM_FILTERS = [
  'item_description',
  'item_batch_number',
  'item_purchase_order_number',
  'item_serial_numbers',
] as const;

/** Whether a job has a place on the map, has yet to be looked up, or could not be found. */
export const GEOCODING_STATES = ['located', 'waiting', 'failed'] as const;
