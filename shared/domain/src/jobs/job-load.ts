import Big from 'big.js';

export const KG_PER_POUND = '0.45359237';

export const UNIT_COUNTS = [
  'boxes',
  'cartons',
  'pieces',
  'envelopes',
  'pallets',
  'bins',
  'trays',
  'bundles',
  'rolls',
] as const;

/** The fields that say how much room a job takes. */
export const LOAD_FIELDS = ['weight', 'cubic_meter', ...UNIT_COUNTS] as const;

const CAPACITIES = ['capacity_kg', 'capacity_m3', 'capacity_units'] as const;
type Capacity = (typeof CAPACITIES)[number];

type Amounts<Name extends string> = Partial<Record<Name, string | number | null>>;

interface CapacityUse {
  capacity: Capacity;
  used: number;
  limit: number;
}

/** How much of each of its capacities these jobs take in a vehicle. One that is not set is no limit. */
export function capacityUse(
  vehicle: Amounts<Capacity>,
  jobs: Amounts<(typeof LOAD_FIELDS)[number]>[],
  weightUnit: 'kg' | 'lb',
): CapacityUse[] {
  const total = (...fields: (typeof LOAD_FIELDS)[number][]) =>
    jobs
      .flatMap((job) => fields.map((name) => job[name] ?? 0))
      .reduce<Big>((sum, each) => sum.plus(each), Big(0));
  const used = {
    capacity_kg: total('weight').times(weightUnit === 'lb' ? KG_PER_POUND : 1),
    capacity_m3: total('cubic_meter'),
    capacity_units: total(...UNIT_COUNTS),
  };
  return CAPACITIES.filter((capacity) => (vehicle[capacity] ?? null) !== null).map((capacity) => ({
    capacity,
    used: used[capacity].toNumber(),
    limit: Number(vehicle[capacity]),
  }));
}
