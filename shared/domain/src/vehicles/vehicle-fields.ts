import { checkField } from '../fields/check-field';
import type { Field, FieldValue } from '../fields/field';
import type { FieldProblem } from '../fields/field-problem';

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
export const VEHICLE_FIELD_NAMES = Object.keys(VEHICLE_FIELDS) as VehicleFieldName[];
export type VehicleValues = Partial<Record<VehicleFieldName, FieldValue>>;

export interface VehicleProblem extends FieldProblem {
  field: VehicleFieldName;
  labelKey: string;
}

export function vehicleFieldLabelKey(name: VehicleFieldName): string {
  return `domain:vehicleFields.${name}`;
}

/** Checks a new vehicle, or only the fields that a change mentions. Unknown fields are ignored. */
export function checkVehicle(input: Record<string, unknown>, { isNew }: { isNew: boolean }) {
  const values: VehicleValues = {};
  const problems: VehicleProblem[] = [];
  for (const name of VEHICLE_FIELD_NAMES) {
    const field: Field = VEHICLE_FIELDS[name];
    if (input[name] === undefined && !(isNew && field.required)) continue;
    const { value, problem } = checkField(field, input[name]);
    if (problem) problems.push({ ...problem, field: name, labelKey: vehicleFieldLabelKey(name) });
    else values[name] = value;
  }
  return { values, problems };
}
