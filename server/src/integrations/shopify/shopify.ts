import { z } from 'zod';
import { invalidField } from '../../platform/errors';
import { message } from '../../platform/messages';
import { parseJson } from '../../platform/outbound/outbound';
import type { Adapter } from '../connectors/adapter';
import { ConnectorError } from '../connectors/connector-error';
import { isSigned } from '../connectors/exchange';
import { readGrant } from '../connectors/tokens';
import { changeShop, nodesOf, queryShop, requestTokens, shopUrl } from './call-shop';
import { listChanges, readOrder } from './orders';
import { reportProgress } from './report-progress';

const SCOPES = ['read_orders', 'write_merchant_managed_fulfillment_orders', 'write_fulfillments'];
const TOPICS = ['ORDERS_CREATE', 'ORDERS_UPDATED', 'ORDERS_CANCELLED', 'ORDERS_DELETE', 'APP_UNINSTALLED'];
const SHOP =
  /^(?:https?:\/\/)?(?:admin\.shopify\.com\/store\/)?([a-z0-9][a-z0-9-]*)(?:\.myshopify\.com)?(?:\/.*)?$/;

const READ_SHOP = 'query ReadShop { shop { name } }';
const LIST_WEBHOOKS = 'query ListWebhooks { webhookSubscriptions(first: 100) { nodes { topic uri } } }';
const SUBSCRIBE = `mutation Subscribe($topic: WebhookSubscriptionTopic!, $subscription: WebhookSubscriptionInput!) {
  result: webhookSubscriptionCreate(topic: $topic, webhookSubscription: $subscription) { userErrors { message } }
}`;
const UNINSTALL = 'mutation Uninstall { result: appUninstall { userErrors { message } } }';

export const shopify: Adapter = {
  isSetUp: ({ offline, shopifyUrl }) => !offline || Boolean(shopifyUrl),
  needsKeys: true,
  catchUpMinutes: 15,
  listChanges,
  readOrder,
  report: reportProgress,

  readAccount(typed) {
    const handle = SHOP.exec(typed.toLowerCase())?.[1];
    if (!handle) throw invalidField('account', 'invalid', message('connectors.badShopifyAddress'));
    return `${handle}.myshopify.com`;
  },

  oauth: {
    consentUrl(config, { account, secrets: { client_id = '' } }, { state, returnUrl }) {
      const query = new URLSearchParams({ client_id, scope: SCOPES.join(), redirect_uri: returnUrl, state });
      return `${shopUrl(config, account)}/admin/oauth/authorize?${query}`;
    },
    async finish(surroundings, given, { query }) {
      const signed = new URLSearchParams(query);
      signed.delete('hmac');
      signed.sort();
      if (!isSigned(`${signed}`, given.secrets.client_secret, query.get('hmac'), 'hex'))
        throw new ConnectorError('refused', message('connectors.badReturn'));
      // A shop that has been renamed answers under its first address.
      const account = shopify.readAccount(query.get('shop') ?? '', surroundings.config);
      const grant = { code: query.get('code'), expiring: '1' };
      const reply = await requestTokens(surroundings, { ...given, account }, grant);
      return { account, secrets: { ...given.secrets, ...readGrant(surroundings, reply) } };
    },
  },

  async readName(session) {
    return (await queryShop(session, z.object({ shop: z.object({ name: z.string() }) }), READ_SHOP)).shop
      .name;
  },

  /** Shopify deletes a subscription that keeps failing. */
  async keepWebhooks(session, { url: uri }) {
    const schema = z.object({
      webhookSubscriptions: nodesOf(z.object({ topic: z.string(), uri: z.string() })),
    });
    const { nodes } = (await queryShop(session, schema, LIST_WEBHOOKS)).webhookSubscriptions;
    for (const topic of TOPICS)
      if (!nodes.some((node) => node.topic === topic && node.uri === uri))
        await changeShop(session, SUBSCRIBE, { topic, subscription: { uri } });
    return true;
  },

  readEvent({ headers, body }, { client_secret }) {
    if (!isSigned(body, client_secret, headers['x-shopify-hmac-sha256'])) return null;
    const topic = String(headers['x-shopify-topic']);
    const { data: order } = z.object({ id: z.number().int() }).safeParse(parseJson(body.toString()));
    return {
      ids: order && topic.startsWith('orders/') ? [String(order.id)] : [],
      isEnding: topic === 'app/uninstalled',
    };
  },

  /** Which also ends its tokens and deletes its webhooks. */
  async disconnect(session) {
    await changeShop(session, UNINSTALL);
  },
};
