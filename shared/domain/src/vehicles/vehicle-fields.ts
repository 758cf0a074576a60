import { checkFields } from '../fields/check-fields';
import type { Field } from '../fields/field';
import { type DistanceUnit, fromKilometers } from '../organisation/units';
import { MAX_SPEED_RANGE_KPH, VEHICLE_MODES } from '../roads/vehicle-modes';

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
  mode: { type: 'choice', choices: VEHICLE_MODES },
  /** The fastest that a plan expects it to go. */
  max_speed_kph: { type: 'integer', limit: MAX_SPEED_RANGE_KPH.max },
  considers_traffic: { type: 'boolean' },
  work_from: { type: 'time' },
  work_to: { type: 'time' },
  break_from: { type: 'time' },
  break_to: { type: 'time' },
  break_minutes: { type: 'integer', limit: 1440 },
  disabled: { type: 'boolean' },
} as const satisfies Record<string, Field>;

export type VehicleFieldName = keyof typeof VEHICLE_FIELDS;

/** A field as a form takes it, where speeds are in the organisation's unit. */
export function vehicleFieldIn(unit: DistanceUnit, name: VehicleFieldName): Field {
  if (name !== 'speed_limit' && name !== 'max_speed_kph') return VEHICLE_FIELDS[name];
  const speed = VEHICLE_FIELDS[name];
  return { ...speed, limit: Math.floor(fromKilometers(speed.limit, unit)) };
}

type Reference = 'groups' | 'contractor_group_id' | 'start_depot_id' | 'end_depot_id';

export function vehicleFieldLabelKey(name: VehicleFieldName | Reference): string {
  return `domain:vehicleFields.${name}`;
}

/** Checks a new vehicle, or only the fields that a change mentions. Unknown fields are ignored. */
export function checkVehicle(input: Record<string, unknown>, { isNew }: { isNew: boolean }) {
  return checkFields(VEHICLE_FIELDS, input, { isNew, labelKey: vehicleFieldLabelKey });
}
