import { checkFields } from '../fields/check-fields';
import type { Field } from '../fields/field';

export const MAX_DEPOTS = 500;

export const DEPOT_FIELDS = {
  name: { type: 'text', required: true, limit: 100 },
  address: { type: 'text', required: true, limit: 500 },
  address_lat: { type: 'latitude' },
  address_lng: { type: 'longitude' },
  is_default: { type: 'boolean' },
} as const satisfies Record<string, Field>;

export type DepotFieldName = keyof typeof DEPOT_FIELDS;

export const depotFieldLabelKey = (name: DepotFieldName): string => `domain:depotFields.${name}`;

/** The one message for any coordinate that is malformed, out of range or without its pair. */
export const BAD_COORDINATE_KEY = 'domain:depotFields.badCoordinate';

const COORDINATES = ['address_lat', 'address_lng'] as const;

/** Checks a new depot, or only the fields that a change mentions. Unknown fields are ignored. */
export function checkDepot(input: Record<string, unknown>, { isNew }: { isNew: boolean }) {
  const { values, problems } = checkFields(DEPOT_FIELDS, input, { isNew, labelKey: depotFieldLabelKey });
  const isMalformed = (name: DepotFieldName) => problems.some(({ field }) => field === name);
  const isBegun = COORDINATES.some((name) => values[name] || isMalformed(name));
  const badCoordinates = COORDINATES.filter((name) => isBegun && !values[name]);
  const isPinned = isBegun && badCoordinates.length === 0;
  return {
    values,
    pin: isPinned ? { lat: Number(values.address_lat), lng: Number(values.address_lng) } : null,
    problems: problems.filter(({ field }) => field !== 'address_lat' && field !== 'address_lng'),
    badCoordinates,
  };
}
