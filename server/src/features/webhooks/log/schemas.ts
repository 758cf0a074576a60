import {
  DELIVERY_STATUSES,
  WEBHOOK_SOURCES,
  WEBHOOK_TRIGGERS,
} from '@kerbside/domain/webhooks/webhook-rules';
import { z } from 'zod';

export const deliverySchema = z
  .object({
    id: z.string().describe('The webhook-id header of every try'),
    source: z.enum(WEBHOOK_SOURCES),
    user_name: z.string().nullable().describe("Whose webhook it is, if a user's"),
    event: z.enum([...WEBHOOK_TRIGGERS, 'test']),
    do_number: z.string(),
    job: z
      .object({ id: z.string(), date: z.string() })
      .nullable()
      .describe('Null for a test or a deleted job'),
    url: z.string(),
    status: z.enum(DELIVERY_STATUSES),
    tries: z.int(),
    response_status: z.int().nullable().describe("The HTTP status of the last try's reply"),
    message: z.string().nullable().describe('The start of that reply, or why there was none'),
    created_at: z.string(),
    tried_at: z.string().nullable(),
    next_try_at: z.string().nullable(),
  })
  .meta({ id: 'WebhookDelivery' });
export type DeliveryView = z.infer<typeof deliverySchema>;
