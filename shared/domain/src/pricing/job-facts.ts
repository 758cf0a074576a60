import Big from 'big.js';
import { KG_PER_POUND } from '../jobs/job-load';
import { fromKilometers, type WeightUnit } from '../organisation/units';
import type { VehicleMode } from '../roads/vehicle-modes';
import type { LookupBasis, Measure, UNITS_OF, WholeCard } from './rate-card';

type Decimal = string | number | null;

/** What a price depends on. Whatever is absent or null is not known. */
export interface JobFacts extends Partial<Record<(typeof UNITS_OF.quantity)[number], Decimal>> {
  is_failed?: boolean;
  item_type?: string | null;
  tags?: string[] | null;
  weight?: Decimal;
  cubic_meter?: Decimal;
  parcel_length?: Decimal;
  parcel_width?: Decimal;
  parcel_height?: Decimal;
  distance_km?: number | null;
  waiting_minutes?: Decimal;
  payment_amount?: Decimal;
  zone?: string | null;
  vehicle_mode?: VehicleMode | null;
  /** Those that hold its address, smallest first. Null while the address is not on the map. */
  geofences?: { id: string; name: string }[] | null;
}

export interface PricingTerms {
  /** Of the currency's minor unit. */
  digits: number;
  /** The unit that jobs are weighed in. */
  weightUnit: WeightUnit;
}

/** A converted or derived quantity is cut to this many places, so that a line shows what was multiplied. */
const DERIVED_PLACES = 3;

const known = (value: Decimal | undefined) => (value === null || value === undefined ? null : new Big(value));

function weightIn({ unit }: Measure, facts: JobFacts, { weightUnit }: PricingTerms): Big | null {
  const weight = known(facts.weight);
  if (!weight || unit === weightUnit) return weight;
  return (unit === 'kg' ? weight.times(KG_PER_POUND) : weight.div(KG_PER_POUND)).round(DERIVED_PLACES);
}

/** As carriers charge it: the parcel's size as a weight, or its real weight if that is more. */
function dimensionalWeight(measure: Measure, facts: JobFacts, terms: PricingTerms): Big | null {
  const [length, width, height] = [facts.parcel_length, facts.parcel_width, facts.parcel_height].map(known);
  if (!length || !width || !height || !measure.divisor) return null;
  const bySize = length.times(width).times(height).div(measure.divisor).round(DERIVED_PLACES);
  const weight = weightIn(measure, facts, terms);
  return weight?.gt(bySize) ? weight : bySize;
}

/** A job's quantity before any step; null when the job does not say. */
export function quantityOf(measure: Measure, facts: JobFacts, terms: PricingTerms): Big | null {
  switch (measure.variable) {
    case 'weight':
      return weightIn(measure, facts, terms);
    case 'volume':
      return known(facts.cubic_meter);
    case 'dimensional_weight':
      return dimensionalWeight(measure, facts, terms);
    case 'quantity':
      return known(facts[measure.unit as (typeof UNITS_OF.quantity)[number]]);
    case 'distance':
      return typeof facts.distance_km === 'number'
        ? new Big(fromKilometers(facts.distance_km, measure.unit === 'mi' ? 'mi' : 'km')).round(
            DERIVED_PLACES,
          )
        : null;
    case 'waiting_time':
      return known(facts.waiting_minutes);
    case 'job_count':
      return new Big(1);
  }
}

const FACTS_OF: Record<Exclude<Measure['variable'], 'quantity'> | LookupBasis, (keyof JobFacts)[]> = {
  weight: ['weight'],
  volume: ['cubic_meter'],
  dimensional_weight: ['weight', 'parcel_length', 'parcel_width', 'parcel_height'],
  distance: ['distance_km'],
  waiting_time: ['waiting_minutes'],
  job_count: [],
  zones: ['zone'],
  vehicle_modes: ['vehicle_mode'],
  geofences: ['geofences'],
};

export function factsOf(measure: Measure | null): (keyof JobFacts)[] {
  if (!measure) return [];
  return measure.variable === 'quantity' ? [measure.unit as keyof JobFacts] : FACTS_OF[measure.variable];
}

/** What these cards read of a job, besides its item type and whether it failed. */
export function factsNeeded(cards: WholeCard[]): Set<keyof JobFacts> {
  const needed = new Set<keyof JobFacts>();
  for (const { scale, cod, modifiers } of cards) {
    const facts = modifiers.flatMap(({ measure, lookup_table }) => [
      ...factsOf(measure),
      ...(lookup_table ? FACTS_OF[lookup_table.based_on] : []),
    ]);
    for (const fact of [...factsOf(scale), ...facts]) needed.add(fact);
    if (cod) needed.add('payment_amount');
    if (modifiers.some(({ tags }) => tags.length > 0)) needed.add('tags');
  }
  return needed;
}
