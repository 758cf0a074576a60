import type { Field } from '../fields/field';
import { JOB_STATUSES, JOB_TYPES, type JobType, STARTING_STATUSES } from './job-status';

type Fields = Record<string, Field>;

/** Every field that a person or an integration may write, by its section of the job form. */
const SECTIONS = {
  job: {
    type: { type: 'choice', choices: JOB_TYPES, aliases: ['detrack job type'], audience: 'driver' },
    do_number: {
      type: 'identifier',
      required: true,
      limit: 100,
      aliases: ['do', 'co no', 'do number', 'delivery order', 'delivery order no'],
      audience: 'driver',
    },
    date: { type: 'date', required: true, aliases: ['delivery date', 'collection date'], audience: 'driver' },
    time_window: { type: 'time_window', aliases: ['window', 'time slot'], audience: 'driver' },
    job_time: { type: 'text', aliases: ['delivery time', 'collection time'], audience: 'driver' },
    service_time: { type: 'integer', limit: 1440 },
    assign_to: { type: 'text', aliases: ['assign to', 'assigned to', 'driver', 'van'] },
    status: { type: 'choice', choices: JOB_STATUSES, audience: 'driver' },
    instructions: { type: 'long_text', aliases: ['delivery instructions', 'notes'], audience: 'driver' },
  },
  recipient: {
    deliver_to_collect_from: {
      type: 'text',
      aliases: ['deliver to', 'collect from', 'recipient name', 'contact name'],
      audience: 'driver',
    },
    last_name: { type: 'text', audience: 'driver' },
    company_name: { type: 'text', aliases: ['company'], audience: 'driver' },
    phone_number: { type: 'phones', aliases: ['phone', 'telephone', 'tel', 'mobile'], audience: 'driver' },
    notify_email: { type: 'emails', aliases: ['email'] },
    fax_number: { type: 'identifier' },
    identification_number: { type: 'identifier' },
  },
  address: {
    address: { type: 'text', required: true, limit: 1000, aliases: ['delivery address'], audience: 'driver' },
    address_1: { type: 'text', audience: 'driver' },
    address_2: { type: 'text', audience: 'driver' },
    address_3: { type: 'text', audience: 'driver' },
    postal_code: { type: 'identifier', aliases: ['postcode', 'zip', 'zip code'], audience: 'driver' },
    city: { type: 'text', aliases: ['town'], audience: 'driver' },
    state: { type: 'text', audience: 'driver' },
    country: { type: 'text', audience: 'driver' },
    address_lat: { type: 'latitude', aliases: ['lat'], audience: 'driver' },
    address_lng: { type: 'longitude', aliases: ['lng', 'lon', 'long'], audience: 'driver' },
    zone: { type: 'text', audience: 'driver' },
    door: { type: 'text', audience: 'driver' },
  },
  load: {
    weight: { type: 'decimal', audience: 'driver' },
    cubic_meter: { type: 'decimal', aliases: ['cubic_meters', 'cbm'] },
    parcel_length: { type: 'decimal' },
    parcel_width: { type: 'decimal' },
    parcel_height: { type: 'decimal' },
    boxes: { type: 'integer', audience: 'driver' },
    cartons: { type: 'integer', audience: 'driver' },
    pieces: { type: 'integer', audience: 'driver' },
    envelopes: { type: 'integer', audience: 'driver' },
    pallets: { type: 'integer', audience: 'driver' },
    bins: { type: 'integer', audience: 'driver' },
    trays: { type: 'integer', audience: 'driver' },
    bundles: { type: 'integer', audience: 'driver' },
    rolls: { type: 'integer', audience: 'driver' },
    item_type: { type: 'text' },
    number_of_shipping_labels: { type: 'integer', limit: 1000 },
  },
  payment: {
    payment_amount: { type: 'money', aliases: ['cod', 'cod amount', 'cash on delivery'], audience: 'driver' },
    payment_mode: { type: 'text', audience: 'driver' },
    payer_type: { type: 'text' },
    invoice_number: { type: 'identifier' },
    invoice_amount: { type: 'money', audience: 'price' },
    job_fee: { type: 'money', audience: 'price' },
    job_price: { type: 'money', audience: 'price' },
    insurance_price: { type: 'money', audience: 'price' },
    insurance_coverage: { type: 'boolean' },
    total_price: { type: 'money', audience: 'price' },
    billing_address: { type: 'text', limit: 1000 },
    bank_prefix: { type: 'identifier' },
  },
  references: {
    tracking_number: { type: 'identifier', audience: 'driver' },
    order_number: { type: 'identifier', aliases: ['job_order'], audience: 'driver' },
    customer: { type: 'text' },
    account_number: { type: 'identifier', aliases: ['account_no'] },
    group_id: { type: 'identifier' },
    group_name: { type: 'text' },
    contractor_group_id: { type: 'identifier' },
    contractor_group_name: { type: 'text' },
    job_owner: { type: 'text' },
    sales_person: { type: 'text' },
    department: { type: 'text' },
    vendor_name: { type: 'text' },
    sender_phone_number: { type: 'phones' },
    source: { type: 'text' },
    tags: { type: 'list' },
    remarks: { type: 'long_text' },
    attachment_url: { type: 'url', audience: 'driver' },
    webhook_url: { type: 'url' },
  },
  planning: {
    job_type: { type: 'text' },
    service_type: { type: 'text' },
    vehicle_type: { type: 'text' },
    carrier: { type: 'text' },
    priority: { type: 'integer' },
    run_number: { type: 'identifier', audience: 'driver' },
    job_sequence: { type: 'integer', audience: 'driver' },
    eta_time: { type: 'time', audience: 'driver' },
    start_date: { type: 'date' },
    job_received_date: { type: 'date' },
    job_release_time: { type: 'text' },
    destination_time_window: { type: 'time_window' },
    time_zone: { type: 'text' },
    pod_time: { type: 'text' },
    depot: { type: 'text' },
    depot_contact: { type: 'text' },
    warehouse_address: { type: 'text', limit: 1000 },
    primary_job_status: { type: 'choice', choices: STARTING_STATUSES },
    auto_reschedule: { type: 'boolean' },
    open_to_marketplace: { type: 'boolean' },
    marketplace_offer: { type: 'money', audience: 'price' },
  },
  pick_up: {
    pick_up_from: { type: 'text', audience: 'driver' },
    pick_up_time: { type: 'time_window', audience: 'driver' },
    pick_up_address: { type: 'text', limit: 1000, audience: 'driver' },
    pick_up_address_1: { type: 'text', audience: 'driver' },
    pick_up_address_2: { type: 'text', audience: 'driver' },
    pick_up_address_3: { type: 'text', audience: 'driver' },
    pick_up_postal_code: { type: 'identifier', audience: 'driver' },
    pick_up_city: { type: 'text', audience: 'driver' },
    pick_up_state: { type: 'text', audience: 'driver' },
    pick_up_country: { type: 'text', audience: 'driver' },
    pick_up_lat: { type: 'latitude', audience: 'driver' },
    pick_up_lng: { type: 'longitude', audience: 'driver' },
    pick_up_zone: { type: 'text' },
  },
} as const satisfies Record<string, Fields>;

export const JOB_FIELDS = {
  ...SECTIONS.job,
  ...SECTIONS.recipient,
  ...SECTIONS.address,
  ...SECTIONS.load,
  ...SECTIONS.payment,
  ...SECTIONS.references,
  ...SECTIONS.planning,
  ...SECTIONS.pick_up,
};
export type JobFieldName = keyof typeof JOB_FIELDS;
export const JOB_FIELD_NAMES = Object.keys(JOB_FIELDS) as JobFieldName[];

export type JobSection = keyof typeof SECTIONS;
export const JOB_SECTIONS = Object.entries(SECTIONS).map(([name, fields]) => ({
  name: name as JobSection,
  fields: Object.keys(fields) as JobFieldName[],
}));

/** What the system and the driver record. Ignored when a caller sends them back. */
export const READ_ONLY_JOB_FIELDS = {
  attempt: { type: 'integer', audience: 'driver' },
  reattempted: { type: 'boolean' },
  job_age: { type: 'integer' },
  items_count: { type: 'integer' },
  status_editable: { type: 'boolean' },
  tracking_status: { type: 'text' },
  tracking_link: { type: 'url' },
  shipper_name: { type: 'text' },
  driver_mobile_number: { type: 'phones' },
  geocoded_lat: { type: 'latitude', audience: 'driver' },
  geocoded_lng: { type: 'longitude', audience: 'driver' },
  reason: { type: 'text', audience: 'driver' },
  last_reason: { type: 'text' },
  note: { type: 'long_text' },
  received_by_sent_by: { type: 'text', audience: 'driver' },
  pod_at: { type: 'instant', audience: 'driver' },
  pod_lat: { type: 'latitude' },
  pod_lng: { type: 'longitude' },
  signed_at: { type: 'instant' },
  signature_file_url: { type: 'url' },
  created_at: { type: 'instant' },
  info_received_at: { type: 'instant' },
  scheduled_at: { type: 'instant' },
  at_warehouse_at: { type: 'instant' },
  out_for_delivery_at: { type: 'instant' },
  pick_up_at: { type: 'instant' },
  head_to_delivery_at: { type: 'instant' },
  cancelled_at: { type: 'instant' },
  deliver_failed_count: { type: 'integer' },
} as const satisfies Fields;
export type ReadOnlyJobFieldName = keyof typeof READ_ONLY_JOB_FIELDS;

export const ALL_JOB_FIELDS: Record<JobFieldName | ReadOnlyJobFieldName, Field> = {
  ...JOB_FIELDS,
  ...READ_ONLY_JOB_FIELDS,
};

const WORDED_BY_TYPE: readonly string[] = ['do_number', 'deliver_to_collect_from', 'received_by_sent_by'];

/** The catalogue key of a field's label. With a type, a collection's D.O. No. becomes its C.O. No. */
export function jobFieldLabelKey(name: keyof typeof ALL_JOB_FIELDS, type?: JobType): string {
  return type && WORDED_BY_TYPE.includes(name)
    ? `domain:fieldsByType.${type}.${name}`
    : `domain:fields.${name}`;
}
