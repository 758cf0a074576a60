import type { Precision } from './placing';

export const MIN_SUGGESTION_QUERY = 3;
export const MAX_SUGGESTION_QUERY = 300;

export interface AddressSuggestion {
  /** The whole address on one line. */
  label: string;
  /** The street and the number, in the country's order. Null for a town or a postcode. */
  street_address: string | null;
  postal_code: string | null;
  city: string | null;
  lat: number;
  lng: number;
  precision: Precision;
}
