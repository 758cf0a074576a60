import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import {
  createMishaps,
  createTokens,
  deliver,
  sign,
  splitPath,
  startCheckingStandIn,
} from './connector-stand-in';
import type { ReceivedRequest, StandInReply } from './http-stand-in';

/** Below what is asked for, so that a few orders or lines make several pages. */
const PAGE_SIZE = 2;

interface Tracking {
  company: string;
  number: string;
  url: string;
}
interface Fulfilment {
  id: string;
  status: string;
  displayStatus: string;
  trackingInfo: Tracking[];
  events: string[];
  notified: boolean;
}

function makeOrder(id: number, now: Date) {
  return {
    legacyResourceId: String(id),
    name: `#${id}`,
    createdAt: now.toISOString(),
    updatedAt: now.toISOString(),
    cancelledAt: null as string | null,
    note: 'Ring twice',
    email: 'ada@example.com',
    phone: null,
    currentTotalWeight: '2500',
    displayFinancialStatus: 'PAID',
    displayFulfillmentStatus: 'UNFULFILLED',
    paymentGatewayNames: ['shopify_payments'],
    totalOutstandingSet: { presentmentMoney: { amount: '0.0', currencyCode: 'USD' } },
    customAttributes: [] as { key: string; value: string }[],
    shippingLine: { title: 'Local delivery' },
    shippingAddress: {
      ...{
        name: 'Ada Example',
        company: null,
        phone: '+447700900123',
        address1: '1 Test Street',
        address2: null,
      },
      ...{ city: 'Testville', province: null, zip: 'TE1 1ST', country: 'United Kingdom' },
      ...{ latitude: 51.5, longitude: -0.1, coordinatesValidated: true },
    } as object | null,
    lineItems: [{ sku: 'PLT-1', name: 'Potted plant', currentQuantity: 2, requiresShipping: true }],
    fulfillmentOrders: [{ id: `gid://shopify/FulfillmentOrder/${id}`, status: 'OPEN' }],
    fulfillments: [] as Fulfilment[],
  };
}
type Order = ReturnType<typeof makeOrder>;

function createShop(clock: () => Date) {
  const orders = new Map<number, Order>();
  const shop = {
    domain: `${randomUUID()}.myshopify.com`,
    keys: { client_id: randomUUID(), client_secret: randomUUID() },
    tokens: createTokens(),
    mishaps: createMishaps(),
    orders,
    webhooks: [] as { topic: string; uri: string }[],

    /** Adds or edits an order, and tells nobody. */
    save(id: number, fields: Partial<Order> = {}): Order {
      const order = {
        ...makeOrder(id, clock()),
        ...orders.get(id),
        updatedAt: clock().toISOString(),
        ...fields,
      };
      orders.set(id, order);
      return order;
    },
    tell(productUrl: string, id: number, { topic = 'orders/updated', secret = '' } = {}): Promise<number> {
      const webhook = shop.webhooks.find((made) => made.topic === topic.replace('/', '_').toUpperCase());
      assert(webhook, `Nobody subscribes to ${topic}`);
      const body = JSON.stringify({ id });
      const signature = sign(secret || shop.keys.client_secret, body);
      const headers = {
        'content-type': 'application/json',
        'x-shopify-topic': topic,
        'x-shopify-hmac-sha256': signature,
      };
      return deliver(productUrl, webhook.uri, headers, body);
    },
  };
  return shop;
}
export type ShopifyShop = ReturnType<typeof createShop>;

function pageOf<Node>(all: Node[], after: string | null) {
  const end = Number(after) + PAGE_SIZE;
  return {
    nodes: all.slice(Number(after), end),
    pageInfo: { hasNextPage: end < all.length, endCursor: String(end) },
  };
}

const outcome = (...messages: string[]) => ({
  result: { userErrors: messages.map((message) => ({ message })) },
});

function runOperation(shop: ShopifyShop, requestBody: string): object {
  const { query, variables } = JSON.parse(requestBody);
  const orders = [...shop.orders.values()];
  const order = orders.find(
    ({ legacyResourceId }) => variables.id === `gid://shopify/Order/${legacyResourceId}`,
  );
  const fulfilment = (id: string) =>
    orders.flatMap(({ fulfillments }) => fulfillments).find((made) => made.id === id) ??
    assert.fail(`No ${id}`);

  // The first field that the operation selects.
  switch (/\{\s*(?:result: )?(\w+)/.exec(query)?.[1]) {
    case 'shop':
      return { shop: { name: 'Placeholder Plants' } };
    case 'orders': {
      const since = /^updated_at:>='(.+Z)'$/.exec(variables.filter)?.[1] ?? assert.fail('No filter by time');
      return {
        orders: pageOf(
          orders.filter(({ updatedAt }) => new Date(updatedAt) >= new Date(since)),
          variables.after,
        ),
      };
    }
    case 'order':
      if (!order) return { order: null };
      return {
        order: {
          ...order,
          lineItems: pageOf(order.lineItems, variables.after ?? null),
          fulfillmentOrders: { nodes: order.fulfillmentOrders },
        },
      };
    case 'webhookSubscriptions':
      return { webhookSubscriptions: { nodes: shop.webhooks } };
    case 'webhookSubscriptionCreate':
      assert.match(variables.subscription.uri, /^https:/);
      assert(!shop.webhooks.some(({ topic }) => topic === variables.topic), 'Subscribed twice');
      shop.webhooks.push({ topic: variables.topic, uri: variables.subscription.uri });
      return outcome();
    case 'fulfillmentCreate': {
      const {
        lineItemsByFulfillmentOrder: parts,
        trackingInfo,
        notifyCustomer: notified,
      } = variables.fulfillment;
      assert.equal(parts.length, 1);
      const isAsked = ({ id }: { id: string }) => id === parts[0].fulfillmentOrderId;
      const owner = orders.find(({ fulfillmentOrders }) => fulfillmentOrders.some(isAsked));
      const part = owner?.fulfillmentOrders.find(isAsked);
      assert(owner && part?.status === 'OPEN', 'Fulfilled twice');
      part.status = 'CLOSED';
      owner.displayFulfillmentStatus = 'FULFILLED';
      const made = { id: randomUUID(), status: 'SUCCESS', displayStatus: 'FULFILLED', events: [], notified };
      owner.fulfillments.push({ ...made, trackingInfo: [trackingInfo] });
      return outcome();
    }
    case 'fulfillmentTrackingInfoUpdate':
      fulfilment(variables.id).trackingInfo = [variables.trackingInfo];
      return outcome();
    case 'fulfillmentEventCreate': {
      const made = fulfilment(variables.event.fulfillmentId);
      assert.match(variables.event.status, /^(OUT_FOR_DELIVERY|ATTEMPTED_DELIVERY|DELIVERED)$/);
      made.displayStatus = variables.event.status;
      made.events.push(made.displayStatus);
      return outcome();
    }
    case 'appUninstall':
      shop.tokens.revoke();
      shop.webhooks = [];
      return outcome();
    default:
      return assert.fail(`Unknown operation ${query}`);
  }
}

/** The merchant agrees at once. */
function consent(shop: ShopifyShop, asked: URLSearchParams): StandInReply {
  assert.equal(asked.get('client_id'), shop.keys.client_id);
  assert.equal(
    asked.get('scope'),
    'read_orders,write_merchant_managed_fulfillment_orders,write_fulfillments',
  );
  const query = new URLSearchParams({
    code: shop.tokens.newCode(),
    shop: shop.domain,
    state: asked.get('state') ?? '',
    timestamp: '1',
  });
  const location = `${asked.get('redirect_uri')}?hmac=${sign(shop.keys.client_secret, `${query}`, 'hex')}&${query}`;
  return { status: 302, headers: { location } };
}

function answer(shop: ShopifyShop, { url, headers, body }: ReceivedRequest, path: string): StandInReply {
  if (path === '/admin/oauth/authorize') return consent(shop, url.searchParams);
  assert.equal(headers['content-type'], 'application/json');
  if (path === '/admin/oauth/access_token') {
    const { client_id, client_secret, ...grant } = JSON.parse(body);
    assert.deepEqual({ client_id, client_secret }, shop.keys);
    assert(
      grant.code ? grant.expiring === '1' : grant.grant_type === 'refresh_token',
      'Not a grant that expires',
    );
    const tokens = shop.tokens.grant(grant);
    return tokens ? { body: tokens } : { status: 401, body: { error: 'invalid_request' } };
  }
  assert.equal(path, '/admin/api/2026-10/graphql.json');
  if (!shop.tokens.access || headers['x-shopify-access-token'] !== shop.tokens.access)
    return { status: 401, body: { errors: 'Invalid API key or access token' } };
  return { body: { data: runOperation(shop, body) } };
}

/** Plays any number of Shopify shops, for a product whose SHOPIFY_URL is its address. */
export async function startShopifyStandIn(clock = () => new Date()) {
  const shops = new Map<string, ShopifyShop>();
  const standIn = await startCheckingStandIn((request) => {
    const [domain, path] = splitPath(request);
    const shop = shops.get(domain);
    return shop ? shop.mishaps.answer(request, () => answer(shop, request, path)) : { status: 404 };
  });
  return {
    ...standIn,
    addShop(): ShopifyShop {
      const shop = createShop(clock);
      shops.set(shop.domain, shop);
      return shop;
    },
  };
}
