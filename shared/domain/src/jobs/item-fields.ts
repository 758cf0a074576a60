import type { Field } from '../fields/field';

/** An item needs a SKU or a description. */
export const ITEM_FIELDS = {
  sku: { type: 'identifier', aliases: ['item sku', 'item code', 'product code'] },
  description: { type: 'text', limit: 1000, aliases: ['item', 'item name', 'product'] },
  quantity: { type: 'decimal', aliases: ['qty', 'item quantity', 'item qty'] },
  unit_of_measure: { type: 'text', aliases: ['uom'] },
  weight: { type: 'decimal' },
  purchase_order_number: { type: 'identifier', aliases: ['po no', 'po number'] },
  batch_number: { type: 'identifier' },
  expiry_date: { type: 'date', aliases: ['expiry'] },
  comments: { type: 'text', limit: 1000 },
  minimum_quantity: { type: 'decimal' },
  unit_price: { type: 'money', audience: 'price' },
  fixed_price: { type: 'money', audience: 'price' },
  checked: { type: 'boolean' },
  actual_quantity: { type: 'decimal' },
  inbound_quantity: { type: 'decimal' },
  follow_up_quantity: { type: 'decimal' },
  follow_up_reason: { type: 'text' },
  rework_quantity: { type: 'decimal' },
  rework_reason: { type: 'text' },
  reject_quantity: { type: 'decimal' },
  reject_reason: { type: 'text' },
  serial_numbers: { type: 'list' },
  photo_url: { type: 'url' },
} as const satisfies Record<string, Field>;

export type ItemFieldName = keyof typeof ITEM_FIELDS;
export const ITEM_FIELD_NAMES = Object.keys(ITEM_FIELDS) as ItemFieldName[];

export function itemFieldLabelKey(name: ItemFieldName): string {
  return `domain:itemFields.${name}`;
}

/** What happened to an item at the door belongs to that job, not to its copy or its next attempt. */
export const NO_ITEM_RESULT = {
  checked: null,
  actual_quantity: null,
  reject_quantity: null,
  reject_reason: null,
  photo_url: null,
};
