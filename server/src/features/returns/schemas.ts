import { MAX_RETURN_COMMENT_LENGTH, RETURN_REASONS } from '@kerbside/domain/tracking/returns';
import { z } from 'zod';
import { dateSchema } from '../../platform/http/date-schema';
import { textSchema } from '../organisation/text-schemas';
import { senderSchema } from '../tracking/public-pages';

const MAX_ITEM_CHOICES = 1000;

export const wishSchema = z.object({
  items: z.array(z.object({ line: z.number().int(), quantity: z.number().min(0.001) })).max(MAX_ITEM_CHOICES),
  reason: z.enum(RETURN_REASONS),
  comment: textSchema(MAX_RETURN_COMMENT_LENGTH),
  date: dateSchema,
});
export type Wish = z.infer<typeof wishSchema>;

export const returnSchema = z
  .object({
    sender: senderSchema,
    do_number: z.string(),
    address: z.string(),
    last_day: z.string(),
    items: z.array(z.object({ line: z.number().int(), description: z.string(), quantity: z.string() })),
    days: z.array(z.string()).describe('The working days to choose from'),
    is_booked: z.boolean(),
    collection: z
      .object({ do_number: z.string(), date: z.string(), t: z.string(), k: z.string() })
      .nullable()
      .describe('With its tracking link. Null until it is booked, and if the office has called it off'),
  })
  .meta({ id: 'JobReturn' });
export type JobReturn = z.infer<typeof returnSchema>;
