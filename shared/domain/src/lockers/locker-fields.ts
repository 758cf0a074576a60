import type { Field } from '../fields/field';

export const MAX_STATIONS = 2000;
export const MAX_LSP_USERS = 2000;
export const MAX_JOBS_BOOKED_AT_ONCE = 200;
export const MAX_EXPIRY_DAYS = 30;
export const MAX_PIN_DAYS = 730;
export const MAX_NEAREST_KM = 100;
export const MAX_COMPARTMENT_LENGTH = 20;

export const STATION_FIELDS = {
  name: { type: 'text', required: true, limit: 60 },
  address: { type: 'text', required: true, limit: 180 },
  address_lat: { type: 'latitude' },
  address_lng: { type: 'longitude' },
  locker_count: { type: 'integer', required: true, limit: 200 },
  opening_hours: { type: 'text', limit: 100 },
  is_closed: { type: 'boolean' },
} as const satisfies Record<string, Field>;

export const LSP_USER_FIELDS = {
  full_name: { type: 'text', required: true, limit: 100 },
  reference_number: { type: 'identifier', required: true, limit: 50 },
  mobile_number: { type: 'phones' },
  pin_expiry: { type: 'date' },
  allow_retrieval: { type: 'boolean' },
  address_1: { type: 'text' },
  address_2: { type: 'text' },
  postal_code: { type: 'identifier' },
  city: { type: 'text' },
  state: { type: 'text' },
  country: { type: 'text' },
} as const satisfies Record<string, Field>;

export type LockerFieldName = keyof typeof STATION_FIELDS | keyof typeof LSP_USER_FIELDS;

const AS_ON_A_JOB = /^(address|postal_code|city|state|country)/;

export const lockerFieldLabelKey = (name: LockerFieldName): string =>
  AS_ON_A_JOB.test(name) ? `domain:fields.${name}` : `domain:lockers.fields.${name}`;
