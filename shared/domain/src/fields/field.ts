import type { Permission } from '../access/permissions';

export type FieldType =
  | 'text'
  | 'long_text'
  /** Text that may look like a number and must keep its zeros. */
  | 'identifier'
  | 'choice'
  | 'list'
  | 'emails'
  | 'phones'
  | 'url'
  | 'integer'
  | 'decimal'
  | 'money'
  | 'latitude'
  | 'longitude'
  | 'boolean'
  | 'date'
  | 'time'
  | 'time_window'
  | 'instant';

/** One row of a field table. Forms, columns, import and the API's schemas derive from these. */
export interface Field {
  type: FieldType;
  required?: boolean;
  /** Characters of text, or the largest number; the type's own limit when absent. */
  limit?: number;
  choices?: readonly string[];
  /** Other names for the field in a file's header or an API call, besides its name and label. */
  aliases?: readonly string[];
  /** Who may see it besides office staff. Prices are never shown to a contractor. */
  audience?: 'driver' | 'price';
  /** Only those who hold it may see the field. */
  permission?: Permission;
}

/** A checked value. Decimals stay text, so that they are exact. */
export type FieldValue = string | number | boolean | string[] | null;

const DEFAULT_LIMITS: Partial<Record<FieldType, number>> = {
  long_text: 4000,
  emails: 1000,
  url: 2000,
  integer: 1_000_000,
  decimal: 999_999_999,
  money: 99_999_999_999,
  latitude: 90,
  longitude: 180,
};

export function fieldLimit(field: Field): number {
  return field.limit ?? DEFAULT_LIMITS[field.type] ?? 255;
}

export function isNumeric({ type }: Field): boolean {
  return ['integer', 'decimal', 'money', 'latitude', 'longitude'].includes(type);
}
