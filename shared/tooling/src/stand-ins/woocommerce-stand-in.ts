import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { basic, createMishaps, deliver, sign, splitPath, startCheckingStandIn } from './connector-stand-in';
import type { ReceivedRequest, StandInReply } from './http-stand-in';

interface Webhook {
  id: number;
  topic: string;
  status: string;
  delivery_url: string;
  secret: string;
}

const ADDRESS = {
  first_name: 'Ada',
  last_name: 'Example',
  address_1: '1 Test Street',
  address_2: '',
  city: 'Testville',
  postcode: 'TE1 1ST',
  country: 'GB',
};

const gmt = (instant: Date) => instant.toISOString().slice(0, 19);
const error = (status: number, code: string, message: string) => ({
  status,
  body: { code, message, data: { status } },
});

function makeOrder(id: number, now: Date) {
  return {
    id,
    number: String(id),
    status: 'processing',
    currency: 'USD',
    total: '24.50',
    payment_method: 'stripe',
    customer_note: '',
    date_created_gmt: gmt(now),
    date_modified_gmt: gmt(now),
    billing: { ...ADDRESS, email: 'ada@example.com', phone: '+447700900123' } as Record<string, string>,
    shipping: ADDRESS as Record<string, string>,
    line_items: [{ id: 1, name: 'Potted plant', sku: 'PLT-1', quantity: 2 }],
    shipping_lines: [{ method_id: 'flat_rate', method_title: 'Local delivery' }],
    meta_data: [] as { key: string; value: unknown }[],
    /** An order shows only their totals. */
    refunds: [] as { total: string; line_items: object[] }[],
  };
}
type Order = ReturnType<typeof makeOrder>;

function createShop(url: string, clock: () => Date) {
  const orders = new Map<number, Order>();
  const shop = {
    url,
    keys: { client_id: `ck_${randomUUID()}`, client_secret: `cs_${randomUUID()}` },
    isReadOnly: false,
    dropsAuthorization: false,
    orders,
    notes: [] as { order: number; note: string; customer_note: boolean }[],
    webhooks: [] as Webhook[],
    mishaps: createMishaps(),

    /** Adds or edits an order, and tells nobody. */
    save(id: number, fields: Partial<Order> = {}): Order {
      const order = {
        ...makeOrder(id, clock()),
        ...orders.get(id),
        date_modified_gmt: gmt(clock()),
        ...fields,
      };
      orders.set(id, order);
      return order;
    },
    /** Sends this copy of an order, however stale. */
    tell(productUrl: string, order: { id: number }, secret?: string) {
      const webhook = shop.webhooks.find(
        ({ topic, status }) => topic === 'order.updated' && status === 'active',
      );
      assert(webhook, 'No webhook is active');
      const body = JSON.stringify(order);
      const headers = {
        'content-type': 'application/json',
        'x-wc-webhook-signature': sign(secret ?? webhook.secret, body),
      };
      return deliver(productUrl, webhook.delivery_url, headers, body);
    },
  };
  return shop;
}
export type WooShop = ReturnType<typeof createShop>;

function listOrders({ orders }: WooShop, query: URLSearchParams): StandInReply {
  const [size, page] = [Number(query.get('per_page') ?? 10), Number(query.get('page') ?? 1)];
  const since = query.get('modified_after') ?? '';
  assert(size <= 100, 'per_page is over 100');
  assert(!since || query.get('dates_are_gmt') === 'true', "The time would be read in the shop's zone");
  const matching = [...orders.values()]
    .filter(
      (order) =>
        order.date_modified_gmt > since && (order.status === 'trash') === (query.get('status') === 'trash'),
    )
    .sort((first, second) => first.id - second.id);
  const headers = { 'x-wp-totalpages': String(Math.ceil(matching.length / size)) };
  return { headers, body: matching.slice((page - 1) * size, page * size) };
}

function answerWebhooks(shop: WooShop, { method, url, body }: ReceivedRequest, id: number): StandInReply {
  if (method === 'GET') return { body: shop.webhooks.map(({ secret, ...shown }) => shown) };
  const others = shop.webhooks.filter((webhook) => webhook.id !== id);
  if (method === 'DELETE') {
    assert.equal(url.searchParams.get('force'), 'true');
    shop.webhooks = others;
    return { body: { id } };
  }
  const webhook: Webhook = { ...JSON.parse(body), id: id || shop.webhooks.length + 1 };
  assert.match(webhook.topic, /^order\.(created|updated|deleted|restored)$/);
  assert.match(webhook.secret, /^[a-z0-9]{32,}$/i);
  shop.webhooks = [...others, webhook];
  return { status: id ? 200 : 201, body: webhook };
}

function answer(shop: WooShop, request: ReceivedRequest, path: string): StandInReply {
  const { method, url, headers, body } = request;
  const [, resource, id = '0', part] =
    /^\/wp-json\/wc\/v3\/(orders|webhooks)(?:\/(\d+))?(?:\/(notes|refunds))?$/.exec(path) ?? [];
  if (!resource) return { status: 404, body: '<html>Not found</html>' };
  const query = url.searchParams;
  const offered = query.has('consumer_key')
    ? basic(query.get('consumer_key') ?? '', query.get('consumer_secret') ?? '')
    : !shop.dropsAuthorization && headers.authorization;
  if (offered !== basic(shop.keys.client_id, shop.keys.client_secret))
    return error(401, 'woocommerce_rest_cannot_view', 'Sorry, you cannot list resources.');
  if (method !== 'GET' && shop.isReadOnly)
    return error(
      401,
      'woocommerce_rest_authentication_error',
      'The API key provided does not have write permissions.',
    );
  if (body) assert.equal(headers['content-type'], 'application/json');

  if (resource === 'webhooks') return answerWebhooks(shop, request, Number(id));
  if (id === '0') return listOrders(shop, query);
  const order = shop.orders.get(Number(id));
  if (!order) return error(404, 'woocommerce_rest_shop_order_invalid_id', 'Invalid ID.');
  if (part === 'refunds') return { body: order.refunds.map(({ line_items }) => ({ line_items })) };
  if (method === 'PUT') return { body: shop.save(order.id, JSON.parse(body)) };
  if (!part) return { body: { ...order, refunds: order.refunds.map(({ total }) => ({ total })) } };
  if (method === 'GET') return { body: shop.notes.filter((note) => note.order === order.id) };
  return { status: 201, body: { id: shop.notes.push({ ...JSON.parse(body), order: order.id }) } };
}

/** Plays any number of WooCommerce shops, each in a folder of its own. */
export async function startWooCommerceStandIn(clock = () => new Date()) {
  const shops = new Map<string, WooShop>();
  const standIn = await startCheckingStandIn((request) => {
    const [name, path] = splitPath(request);
    const shop = shops.get(name);
    return shop ? shop.mishaps.answer(request, () => answer(shop, request, path)) : { status: 404 };
  });
  return {
    ...standIn,
    addShop(name: string = randomUUID()): WooShop {
      const shop = createShop(`${standIn.url}/${name}`, clock);
      shops.set(name, shop);
      return shop;
    },
  };
}
