import { buffer } from 'node:stream/consumers';
import type { ServiceName } from '@kerbside/domain/connectors/connector';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Delivery } from '../../../integrations/connectors/adapter';
import { ADAPTERS } from '../../../integrations/connectors/adapters';
import { isCompanyId, readInvoiceEvents } from '../../../integrations/quickbooks/read-events';
import { ApiError, notFound } from '../../../platform/errors';
import { MAX_JSON_BYTES } from '../../../platform/http/handle-error';
import { readUpload } from '../../../platform/http/read-upload';
import { anyone, type Caller, type CallerType, defineRoute } from '../../../platform/http/route';
import { countHit, ThrottledError } from '../../../platform/http/throttle';
import { message } from '../../../platform/messages';
import type { Services } from '../../../platform/services';
import { findConnectionsTo } from '../../credentials/find-connections';
import { openKey } from '../../credentials/signed-keys';
import { catchUpNow, openSecrets, readConnection, webhookOf } from '../connections';
import { addRecords } from '../records';

/** Anyone can ask for these checks, and Intuit meters them. */
const DISCONNECT_CHECKS = { limit: 3, windowSeconds: 3600 };

interface Tidings {
  organisationId: string;
  connectionId: string;
  ids: string[];
  isEnding?: boolean;
}
type Messenger = CallerType<Caller & { tidings: Tidings[] }>;

const common = { tag: 'Connectors', internal: true, permission: null, feature: null } as const;
const keyParams = z.object({ key: z.string() });
const wrongSignature = () => new ApiError('unauthorized', message('connectors.wrongSignature'));

async function readDelivery(request: FastifyRequest): Promise<Delivery> {
  return { headers: request.headers, body: await buffer(readUpload(request, MAX_JSON_BYTES)) };
}

/** The address names the connection, and the signature proves the sender. */
const shopCaller = (service: ServiceName): Messenger => ({
  kind: 'provider',
  async authenticate(request, services) {
    const named = openKey(services.signer, 'connection', keyParams.parse(request.params).key);
    if (!named) throw notFound();
    const { organisationId, id } = named;
    const connection = await services.inTenant(organisationId, (tx) => readConnection(tx, id));
    if (connection.service !== service) throw notFound();
    const secrets = openSecrets(services, connection) ?? {};
    const event = ADAPTERS[service].readEvent?.(
      await readDelivery(request),
      secrets,
      webhookOf(services, connection),
    );
    if (!event) throw wrongSignature();
    return { tidings: [{ ...event, organisationId, connectionId: id }] };
  },
});

/** Intuit has one address for all the companies of an app. */
const intuitCaller: Messenger = {
  kind: 'provider',
  async authenticate(request, services) {
    const events = readInvoiceEvents(services.config, await readDelivery(request));
    if (!events) throw wrongSignature();
    const connections = await findConnectionsTo(
      services,
      'quickbooks',
      events.map(({ account }) => account),
    );
    return {
      tidings: connections.map(({ organisation_id, id, account }) => ({
        organisationId: organisation_id,
        connectionId: id,
        ids: events.filter((event) => event.account === account).map((event) => event.id),
      })),
    };
  },
};

const eventRoute = (operationId: string, url: string, caller: Messenger, params?: typeof keyParams) =>
  defineRoute({
    ...common,
    method: 'POST',
    url,
    operationId,
    summary: 'Note which orders a service says have changed. They are read afterwards',
    caller,
    params,
    upload: true,
    reply: z.object({}),
    async respond({ caller: { tidings }, services }) {
      for (const { organisationId, connectionId, ids, isEnding } of tidings) {
        await services.inTenant(organisationId, async (tx) => {
          // A late delivery may be about an earlier installation, so the tokens are put to the test.
          if (isEnding) await catchUpNow(tx, connectionId);
          await addRecords(tx, connectionId, 'order', ids);
        });
      }
      return {};
    },
  });

function showPage(reply: FastifyReply, path: string): string {
  reply.header('location', `/#${path}`);
  return '';
}

async function checkStillConnected(services: Services, companyId: string): Promise<void> {
  for (const { organisation_id, id } of await findConnectionsTo(services, 'quickbooks', [companyId])) {
    try {
      await countHit(services, `disconnect check:${id}`, DISCONNECT_CHECKS);
      await services.inTenant(organisation_id, (tx) => catchUpNow(tx, id));
    } catch (error) {
      if (!(error instanceof ThrottledError)) throw error;
    }
  }
}

export const callbackRoutes = [
  eventRoute('takeShopifyEvent', '/callbacks/shopify/events/:key', shopCaller('shopify'), keyParams),
  eventRoute(
    'takeWooCommerceEvent',
    '/callbacks/woocommerce/events/:key',
    shopCaller('woocommerce'),
    keyParams,
  ),
  eventRoute('takeQuickBooksEvents', '/callbacks/quickbooks/events', intuitCaller),

  defineRoute({
    ...common,
    method: 'GET',
    url: '/callbacks/:service/return',
    operationId: 'returnFromConsent',
    summary: "Hand a service's answer to the dashboard, where the user who asked for it finishes installing",
    caller: anyone,
    status: 303,
    params: z.object({ service: z.enum(['quickbooks', 'shopify']) }),
    respond: async ({ request, reply }) =>
      showPage(reply, `/integration-page/return${new URL(request.url, 'http://host').search}`),
  }),

  defineRoute({
    ...common,
    method: 'GET',
    url: '/callbacks/quickbooks/disconnect',
    operationId: 'returnFromQuickBooksDisconnect',
    summary: 'Show the disconnect page. The visit is unsigned, so it only has the tokens tested',
    caller: anyone,
    status: 303,
    query: z.object({ realmId: z.string().optional() }),
    async respond({ query: { realmId = '' }, reply, services }) {
      if (isCompanyId(realmId)) await checkStillConnected(services, realmId);
      return showPage(reply, '/quickbooks/disconnect-page');
    },
  }),
];
