export const DISTANCE_UNITS = ['km', 'mi'] as const;
export type DistanceUnit = (typeof DISTANCE_UNITS)[number];

/** A job's weight is a number in the organisation's unit. A vehicle's capacity is always kilograms. */
export const WEIGHT_UNITS = ['kg', 'lb'] as const;
export type WeightUnit = (typeof WEIGHT_UNITS)[number];

const KILOMETERS_PER_MILE = 1.609344;

/** Also turns kilometres an hour into the unit's speed. */
export function fromKilometers(kilometers: number, unit: DistanceUnit): number {
  return unit === 'mi' ? kilometers / KILOMETERS_PER_MILE : kilometers;
}

export function toKilometers(distance: number, unit: DistanceUnit): number {
  return distance / fromKilometers(1, unit);
}
