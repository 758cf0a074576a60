import {
  DELIVERY_STATUSES,
  MAX_REPOSTED_AT_ONCE,
  WEBHOOK_SOURCES,
} from '@kerbside/domain/webhooks/webhook-rules';
import { z } from 'zod';
import { pageOf, pageQuerySchema, pageSchema } from '../../../platform/http/paging';
import { defineRoute } from '../../../platform/http/route';
import { idSchema } from '../../../platform/ids';
import { textSchema } from '../../organisation/text-schemas';
import { forIntegrators } from '../route-kind';
import { findDelivery, searchDeliveries } from './find-deliveries';
import { repost } from './repost';
import { deliverySchema } from './schemas';

export const logRoutes = [
  defineRoute({
    ...forIntegrators,
    method: 'GET',
    url: '/webhook_deliveries',
    operationId: 'listWebhookDeliveries',
    summary: 'List the webhooks that were sent or are waiting, newest first',
    query: pageQuerySchema.extend({
      status: z.enum(DELIVERY_STATUSES).optional(),
      source: z.enum(WEBHOOK_SOURCES).optional(),
      user_id: idSchema.optional(),
      job_id: idSchema.optional(),
      query: textSchema(200).optional().describe('Part of the D.O. number, the URL or the id'),
    }),
    reply: pageSchema(deliverySchema).extend({
      counts: z
        .partialRecord(z.enum(DELIVERY_STATUSES), z.number())
        .describe('Whatever the filter by status'),
    }),
    async handle(context) {
      const found = await searchDeliveries(context.tx, context.query);
      return { ...pageOf(found, context), counts: found.counts };
    },
  }),

  defineRoute({
    ...forIntegrators,
    method: 'GET',
    url: '/webhook_deliveries/:id',
    operationId: 'getWebhookDelivery',
    summary: 'Read one, with the job that it carries',
    params: z.object({ id: idSchema }),
    reply: z.object({ data: deliverySchema.extend({ body: z.string().describe('The job, as JSON') }) }),
    async handle({ tx, params: { id } }) {
      const delivery = await findDelivery(tx, id);
      const stored = tx.db.selectFrom('webhook_deliveries').select('body').where('id', '=', id);
      return { data: { ...delivery, ...(await stored.executeTakeFirstOrThrow()) } };
    },
  }),

  defineRoute({
    ...forIntegrators,
    method: 'POST',
    url: '/webhook_deliveries/repost',
    operationId: 'repostWebhooks',
    summary: 'Send webhooks again now, with the same id and body',
    body: z.object({ data: z.object({ ids: z.array(idSchema).min(1).max(MAX_REPOSTED_AT_ONCE) }) }),
    reply: z.object({ data: z.object({ count: z.int() }) }),
    handle: async ({ tx, body }) => ({ data: { count: await repost(tx, body.data.ids) } }),
  }),
];
