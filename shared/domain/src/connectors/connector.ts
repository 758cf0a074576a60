export const SERVICES = ['quickbooks', 'shopify', 'woocommerce'] as const;
export type ServiceName = (typeof SERVICES)[number];

/** Services that have no connector yet, and can be asked for. */
export const WAITLIST_SERVICES = ['xero', 'sage', 'myob', 'zoho_books', 'bigcommerce', 'magento'] as const;
export type WaitlistService = (typeof WAITLIST_SERVICES)[number];

export const serviceLabelKey = (service: ServiceName | WaitlistService) => `domain:connectors.${service}`;

export const MAX_CONNECTIONS = 50;
export const MAX_LOOK_BACK_DAYS = 30;
export const MAX_LEAD_DAYS = 30;
export const MAX_PREFIX_LENGTH = 20;
/** How long an order that made no job stays listed. */
export const RECORD_DAYS = 90;

export const RECORD_KINDS = ['order', 'invoice'] as const;
export type RecordKind = (typeof RECORD_KINDS)[number];

export const RECORD_STATES = ['problem', 'waiting', 'done', 'skipped', 'pending'] as const;
export type RecordState = (typeof RECORD_STATES)[number];

export interface ConnectionSettings {
  takes_orders: boolean;
  /** Put before an order's number to make its D.O. number. */
  prefix: string;
  /** Working days from the order to its job, unless it asks for a date. */
  lead_days: number;
  /** HH:MM. A later order counts as the next day's. */
  cut_off: string | null;
  /** The names of an order's own fields. */
  date_field: string;
  window_field: string;
  /** Words separated by commas, of which a shipping method must hold one. Blank takes every method. */
  shipping_methods: string;
  takes_unpaid: boolean;
  reports_back: boolean;
  notifies_customer: boolean;
  sends_invoices: boolean;
  sends_payments: boolean;
  /** The names, in the books, of what our invoices sell and of its tax code. */
  item_name: string;
  tax_code: string;
}

export const DEFAULT_SETTINGS: ConnectionSettings = {
  takes_orders: true,
  prefix: '',
  lead_days: 1,
  cut_off: null,
  date_field: 'Delivery date',
  window_field: 'Delivery time',
  shipping_methods: '',
  takes_unpaid: false,
  reports_back: true,
  notifies_customer: true,
  sends_invoices: false,
  sends_payments: false,
  item_name: 'Delivery',
  tax_code: '',
};
