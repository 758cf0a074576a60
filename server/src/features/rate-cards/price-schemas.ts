import { LINE_KINDS, UNPRICED_CODES } from '@kerbside/domain/pricing/price-line';
import { LOOKUP_BASES, UNITS } from '@kerbside/domain/pricing/rate-card';
import { z } from 'zod';

const key = z
  .object({ kind: z.enum([...LOOKUP_BASES, 'elsewhere']), name: z.string() })
  .describe('The zone, vehicle mode or geofence that was looked up');

export const priceLineSchema = z
  .object({
    kind: z.enum(LINE_KINDS),
    rule_id: z.string().describe('The card or modifier that gave it'),
    rule_name: z.string(),
    amount: z.number(),
    rate: z.number().optional().describe('A unit price, a multiplier, a percentage or a minimum'),
    applied_to: z.number().optional().describe('The sum that the rate was applied to'),
    quantity: z.number().optional(),
    unit: z.enum(UNITS).optional(),
    range: z.object({ min: z.number(), max: z.number().nullable() }).optional(),
    key: key.optional(),
    is_minimum: z.boolean().optional().describe("A COD fee was raised to the card's minimum"),
    is_withheld: z
      .boolean()
      .optional()
      .describe('Its figures rest on a field that is hidden from the reader'),
  })
  .meta({ id: 'PriceLine' });

export const unpricedReasonSchema = z
  .object({
    code: z.enum(UNPRICED_CODES),
    rule_name: z.string().optional(),
    subject: z.string().optional().describe('The variable, lookup basis or item type at fault'),
    key: key.optional(),
    quantity: z.number().optional(),
    unit: z.enum(UNITS).optional(),
  })
  .meta({ id: 'UnpricedReason' });

export const priceSchema = z
  .object({
    amount: z.number().nullable(),
    lines: z.array(priceLineSchema),
    reason: unpricedReasonSchema.nullable().describe('Why there is no amount; null when it is not billable'),
  })
  .meta({ id: 'Price' });
