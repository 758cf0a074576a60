import { type DistanceUnit, fromKilometers, toKilometers } from '@kerbside/domain/organisation/units';
import type { Vehicle } from '../fleet/use-fleet';

export const CAPACITIES = ['capacity_kg', 'capacity_m3', 'capacity_units'] as const;
export const TEXT_FIELDS = [
  'name',
  'kerbside_id',
  'mobile_number',
  'speed_limit',
  'stationary_limit',
  ...CAPACITIES,
] as const;

export type VehicleValues = ReturnType<typeof toValues>;

export function toValues(vehicle: Vehicle | undefined, unit: DistanceUnit) {
  const texts = Object.fromEntries(TEXT_FIELDS.map((name) => [name, String(vehicle?.[name] ?? '')]));
  const limit = vehicle?.speed_limit ?? null;
  return {
    ...(texts as Record<(typeof TEXT_FIELDS)[number], string>),
    speed_limit: limit === null ? '' : String(Math.round(fromKilometers(limit, unit))),
    groups: vehicle?.groups.map(({ id }) => id) ?? [],
    contractor_group_id: vehicle?.contractor_group_id ?? '',
    zones: vehicle?.zones ?? [],
  };
}

/** Only what was changed here is sent, so that a colleague's change to another field stands. */
export function toChanges(before: VehicleValues, values: VehicleValues, unit: DistanceUnit) {
  const fields = {
    ...values,
    speed_limit: values.speed_limit.trim()
      ? Math.round(toKilometers(Number(values.speed_limit), unit))
      : null,
    groups: values.groups.map((id) => ({ id })),
    contractor_group_id: values.contractor_group_id || null,
  };
  const isChanged = (name: keyof VehicleValues) => String(values[name]) !== String(before[name]);
  return Object.fromEntries(
    Object.entries(fields).filter(([name]) => isChanged(name as keyof VehicleValues)),
  ) as Partial<typeof fields>;
}
