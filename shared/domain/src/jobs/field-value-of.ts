import type { Field } from '../fields/field';

/** The type of a field's value. A decimal is text, which is exact, except on the wire. */
export type FieldValueOf<Of extends Field, Decimal = string> = Of['type'] extends 'integer'
  ? number
  : Of['type'] extends 'decimal' | 'money' | 'latitude' | 'longitude'
    ? Decimal
    : Of['type'] extends 'boolean'
      ? boolean
      : Of['type'] extends 'list'
        ? string[]
        : string;
