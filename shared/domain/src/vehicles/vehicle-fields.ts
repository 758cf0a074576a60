import { checkFields } from '../fields/check-fields';
import type { Field } from '../fields/field';
import { type DistanceUnit, fromKilometers } from '../organisation/units';

/** What a caller may write. The form and the API's schema derive from this. */
export const VEHICLE_FIELDS = {
  name: { type: 'text', required: true, limit: 100 },
  kerbside_id: { type: 'identifier', limit: 40 },
  mobile_number: { type: 'phones', limit: 40 },
  zones: { type: 'list' },
  /** Kilometres an hour. */
  speed_limit: { type: 'integer', limit: 250 },
  /** Minutes. */
  stationary_limit: { type: 'integer', limit: 1440 },
  capacity_kg: { type: 'decimal' },
  capacity_m3: { type: 'decimal' },
  capacity_units: { type: 'integer' },
  disabled: { type: 'boolean' },
} as const satisfies Record<string, Field>;

export type VehicleFieldName = keyof typeof VEHICLE_FIELDS;

/** A field as a form takes it, where the speed limit is in the organisation's unit. */
export function vehicleFieldIn(unit: DistanceUnit, name: VehicleFieldName): Field {
  const { speed_limit } = VEHICLE_FIELDS;
  return name === 'speed_limit'
    ? { ...speed_limit, limit: Math.floor(fromKilometers(speed_limit.limit, unit)) }
    : VEHICLE_FIELDS[name];
}

export function vehicleFieldLabelKey(name: VehicleFieldName | 'groups' | 'contractor_group_id'): string {
  return `domain:vehicleFields.${name}`;
}

/** Checks a new vehicle, or only the fields that a change mentions. Unknown fields are ignored. */
export function checkVehicle(input: Record<string, unknown>, { isNew }: { isNew: boolean }) {
  return checkFields(VEHICLE_FIELDS, input, { isNew, labelKey: vehicleFieldLabelKey });
}
