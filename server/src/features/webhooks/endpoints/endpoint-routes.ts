import { z } from 'zod';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { ApiError } from '../../../platform/errors';
import { defineRoute } from '../../../platform/http/route';
import { countHit } from '../../../platform/http/throttle';
import { message } from '../../../platform/messages';
import { findMember, subjectOf } from '../../users/find-members';
import { findDelivery } from '../log/find-deliveries';
import { deliverySchema } from '../log/schemas';
import { forIntegrators } from '../route-kind';
import { findEndpoint } from './find-endpoint';
import { replaceSecret, saveEndpoint, viewSettings } from './save-endpoint';
import { ownerQuerySchema, settingsInputSchema, settingsSchema } from './schemas';
import { sendTest } from './send-test';

const TESTS = { limit: 30, windowSeconds: 60 };

const common = {
  ...forIntegrators,
  url: '/webhook_settings',
  query: ownerQuerySchema,
  reply: z.object({ data: settingsSchema }),
  holdsSecrets: true,
} as const;

async function findOwner(tx: TenantTransaction, { type, user_id }: z.infer<typeof ownerQuerySchema>) {
  const source = user_id ? 'user' : (type ?? 'organisation');
  const name = user_id ? subjectOf(await findMember(tx, user_id)) : '';
  return {
    source,
    user_id: user_id ?? null,
    subject: message(`webhooks.subjects.${source}`, { name }),
  } as const;
}

export const endpointRoutes = [
  defineRoute({
    ...common,
    method: 'GET',
    operationId: 'getWebhookSettings',
    summary: "Read the organisation's webhook, or that of a type of job or a user",
    handle: async ({ tx, query, services }) => ({
      data: viewSettings(services, await findEndpoint(tx, await findOwner(tx, query))),
    }),
  }),

  defineRoute({
    ...common,
    method: 'PUT',
    operationId: 'updateWebhookSettings',
    summary:
      'Change the settings sent. A URL on another host drops the credentials and headers that are not sent with it',
    body: z.object({ data: settingsInputSchema }),
    handle: async (context) => ({
      data: await saveEndpoint(context, await findOwner(context.tx, context.query), context.body.data),
    }),
  }),

  defineRoute({
    ...common,
    method: 'POST',
    url: '/webhook_settings/secret',
    operationId: 'replaceWebhookSecret',
    summary: 'Replace the signing secret. The old one signs beside it for 24 hours',
    handle: async (context) => ({
      data: await replaceSecret(context, await findOwner(context.tx, context.query)),
    }),
  }),

  defineRoute({
    ...common,
    method: 'POST',
    url: '/webhook_settings/test',
    operationId: 'sendTestWebhook',
    summary: 'Send a made-up job to the saved URL, once, and say how it went',
    reply: z.object({ data: deliverySchema }),
    async respond({ caller: { organisation }, query, services }) {
      const endpoint = await services.inTenant(organisation.id, async (tx) =>
        findEndpoint(tx, await findOwner(tx, query)),
      );
      if (!endpoint?.url) throw new ApiError('conflict', message('webhooks.noUrl'));
      await countHit(services, `test-webhook:${organisation.id}`, TESTS);
      const id = await sendTest(services, organisation, { ...endpoint, url: endpoint.url });
      return { data: await services.inTenant(organisation.id, (tx) => findDelivery(tx, id)) };
    },
  }),
];
