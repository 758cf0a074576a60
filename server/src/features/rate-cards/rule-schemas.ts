import {
  CARD_CALCULATIONS,
  FEE_STRUCTURES,
  GRANULARITIES,
  LOOKUP_BASES,
  MODIFIER_CALCULATIONS,
  PRICING_LIMITS,
  SCALE_METHODS,
  UNITS,
  VARIABLES,
} from '@kerbside/domain/pricing/rate-card';
import { z } from 'zod';
import { idSchema } from '../../platform/ids';

// These give the shapes. What the values must be is in the domain's checks, which the editor shares.

const MAX_DEFAULT_GROUPS = 5000;

const text = z.string().trim().max(PRICING_LIMITS.nameLength);
const figure = z.number();
const blankFigure = figure.nullable();

const measure = z.object({
  variable: z.enum(VARIABLES),
  unit: z.enum(UNITS),
  divisor: blankFigure
    .default(null)
    .describe('For a dimensional weight: length x width x height is divided by this'),
  step: blankFigure.default(null).describe('The quantity is first rounded up to a multiple of this'),
});

const bounds = z.object({
  min: figure.describe('Not included, unless it is 0'),
  max: blankFigure.default(null).describe('Included; null is open'),
});

export const cardFields = z.object({
  name: text,
  item_type: text.nullable().describe('It prices no job of another item type'),
  calculation: z
    .enum(CARD_CALCULATIONS)
    .describe("Whether the scale prices each job, or a client's sum over a period"),
  base_price: blankFigure.describe('For each job'),
  scale: measure
    .extend({ method: z.enum(SCALE_METHODS), ranges: z.array(bounds.extend({ price: figure })) })
    .nullable(),
  minimum_charge: blankFigure.describe('For each job, or for the period of a summed card'),
  failed_percent: figure.describe('The share of its price that a failed job is billed'),
  cod: z.object({ percent: figure, minimum: figure.default(0) }).nullable(),
  modifier_ids: z.array(idSchema),
  group_ids: z.array(idSchema).max(MAX_DEFAULT_GROUPS).describe('The groups that it is the default for'),
});

export const modifierFields = z.object({
  name: text,
  granularity: z.enum(GRANULARITIES),
  calculation: z.enum(MODIFIER_CALCULATIONS),
  value: blankFigure.describe('Null when a lookup table gives it'),
  lookup_table_id: idSchema.nullable(),
  tags: z.array(text.min(1)).describe('A job must have all of these'),
  measure: measure.nullable(),
  range: bounds.nullable().describe("Of the measure, or of a period's number of jobs"),
});

export const lookupTableFields = z.object({
  name: text,
  based_on: z.enum(LOOKUP_BASES),
  values: z.array(
    z.object({ key: text.describe("A zone, a vehicle mode or a geofence's id"), value: figure }),
  ),
  other_value: blankFigure.describe('For a key that is not listed, or a place in none of the geofences'),
});

const stored = {
  id: z.string(),
  version: z.number().int(),
  created_at: z.string(),
  updated_at: z.string(),
  updated_by: z.string(),
};

export const cardSchema = cardFields
  .extend({ ...stored, fee_structure: z.enum(FEE_STRUCTURES) })
  .meta({ id: 'RateCard' });

export const modifierSchema = modifierFields
  .extend({
    ...stored,
    duplicate_of: z.string().nullable().describe('The name of another with the same settings'),
  })
  .meta({ id: 'PriceModifier' });

export const lookupTableSchema = lookupTableFields
  .extend({ ...stored, modifier_ids: z.array(z.string()).describe('The modifiers that use it') })
  .meta({ id: 'LookupTable' });
