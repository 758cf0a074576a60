// Figures that a user typed are numbers of at most 13 digits, which a double holds exactly. Arithmetic is big.js.
import { UNIT_COUNTS } from '../jobs/job-load';
import { DISTANCE_UNITS, WEIGHT_UNITS } from '../organisation/units';

export const PRICING_LIMITS = {
  cards: 200,
  modifiers: 200,
  lookupTables: 100,
  modifiersPerCard: 30,
  ranges: 50,
  lookupValues: 500,
  tags: 20,
  nameLength: 100,
  days: 366,
  decimals: 4,
  figure: 999_999_999,
} as const;

/** What can be priced, and the units that each is counted in. */
export const UNITS_OF = {
  weight: WEIGHT_UNITS,
  volume: ['m3'],
  dimensional_weight: WEIGHT_UNITS,
  quantity: ['items', ...UNIT_COUNTS],
  distance: DISTANCE_UNITS,
  waiting_time: ['minutes'],
  job_count: ['jobs'],
} as const;
export type Variable = keyof typeof UNITS_OF;
export type Unit = (typeof UNITS_OF)[Variable][number];
export const VARIABLES = Object.keys(UNITS_OF) as Variable[];
export const UNITS = [...new Set<Unit>(Object.values(UNITS_OF).flat())];

export const ITEM_TYPES = ['Next Day', 'Standard', 'Parcel', 'Pallet', 'Envelope'] as const;
export const CARD_CALCULATIONS = ['per_job', 'per_period'] as const;
export const SCALE_METHODS = ['flat', 'graduated', 'volume'] as const;
export const FEE_STRUCTURES = ['flat_fee', 'usage_based'] as const;
export const GRANULARITIES = ['per_job', 'per_unit', 'per_period'] as const;
export const MODIFIER_CALCULATIONS = ['amount', 'percentage', 'multiplier'] as const;
export const LOOKUP_BASES = ['zones', 'vehicle_modes', 'geofences'] as const;
export type LookupBasis = (typeof LOOKUP_BASES)[number];

export interface Measure {
  variable: Variable;
  unit: Unit;
  /** Length x width x height over this is the dimensional weight. */
  divisor: number | null;
  /** The quantity is first rounded up to a multiple of this. */
  step: number | null;
}

/** Above its min, up to and including its max. One that starts at 0 includes 0; a null max is open. */
export interface Bounds {
  min: number;
  max: number | null;
}

export interface Scale extends Measure {
  method: (typeof SCALE_METHODS)[number];
  ranges: (Bounds & { price: number })[];
}

export interface LookupTable {
  id: string;
  name: string;
  based_on: LookupBasis;
  /** A key is a zone's name, a vehicle mode or a geofence's id. */
  values: { key: string; value: number }[];
  /** For a zone or mode that is not listed, or a place in none of the geofences. */
  other_value: number | null;
}

export interface Modifier {
  id: string;
  name: string;
  granularity: (typeof GRANULARITIES)[number];
  calculation: (typeof MODIFIER_CALCULATIONS)[number];
  /** Null when a lookup table gives it. */
  value: number | null;
  lookup_table_id: string | null;
  /** A job must have all of these. */
  tags: string[];
  measure: Measure | null;
  /** For each unit, the units that are charged; otherwise the quantities that it applies to. */
  range: Bounds | null;
}

export interface RateCard {
  id: string;
  name: string;
  item_type: string | null;
  /** Whether the scale prices each job's quantity, or the sum over a client's period. */
  calculation: (typeof CARD_CALCULATIONS)[number];
  /** For each job. */
  base_price: number | null;
  scale: Scale | null;
  /** For each job, or for the period of a summed card. */
  minimum_charge: number | null;
  /** The share of its price that a failed job is billed. */
  failed_percent: number;
  cod: { percent: number; minimum: number } | null;
  modifier_ids: string[];
}

export const BLANK_CARD: Omit<RateCard, 'id'> = {
  name: '',
  item_type: null,
  calculation: 'per_job',
  base_price: null,
  scale: null,
  minimum_charge: null,
  failed_percent: 0,
  cod: null,
  modifier_ids: [],
};

export type WholeModifier = Modifier & { lookup_table: LookupTable | null };

/** A card with everything that it refers to: what the engine takes, and what an invoice freezes. */
export type WholeCard = RateCard & { modifiers: WholeModifier[] };

export function wholeModifier(modifier: Modifier, tables: LookupTable[]): WholeModifier {
  return { ...modifier, lookup_table: tables.find(({ id }) => id === modifier.lookup_table_id) ?? null };
}

export function wholeCard(card: RateCard, modifiers: Modifier[], tables: LookupTable[]): WholeCard {
  const included = card.modifier_ids.flatMap((id) => modifiers.find((modifier) => modifier.id === id) ?? []);
  return { ...card, modifiers: included.map((modifier) => wholeModifier(modifier, tables)) };
}

export function feeStructureOf({ scale }: Pick<RateCard, 'scale'>): (typeof FEE_STRUCTURES)[number] {
  return scale && scale.method !== 'flat' ? 'usage_based' : 'flat_fee';
}

/** Zones, tags and item types are typed by people, so they match whatever their case. */
export const foldText = (text: string): string => text.trim().toLowerCase();
