import { MAX_ITEMS_PER_JOB } from '@kerbside/domain/jobs/job-limits';
import { z } from 'zod';
import type { Adapter, Change, OrderStage, SourceOrder } from '../connectors/adapter';
import { nodesOf, orderGid, queryShop } from './call-shop';

const PAGE = 'pageInfo { hasNextPage endCursor }';
const LIST_ORDERS = `query ListOrders($filter: String!, $after: String) {
  orders(first: 100, after: $after, query: $filter, sortKey: UPDATED_AT) {
    nodes { legacyResourceId createdAt updatedAt } ${PAGE}
  }
}`;
const READ_ORDER = `query ReadOrder($id: ID!, $after: String) {
  order(id: $id) {
    legacyResourceId createdAt updatedAt name cancelledAt note email phone currentTotalWeight
    displayFinancialStatus displayFulfillmentStatus paymentGatewayNames
    totalOutstandingSet { presentmentMoney { amount currencyCode } }
    customAttributes { key value }
    shippingLine { title }
    shippingAddress {
      name company phone address1 address2 city province zip country latitude longitude coordinatesValidated
    }
    lineItems(first: 100, after: $after) { nodes { sku name currentQuantity requiresShipping } ${PAGE} }
  }
}`;

const PAID = ['PAID', 'AUTHORIZED', 'PARTIALLY_REFUNDED'];
const CASH_ON_DELIVERY = /cash.on.delivery|\bcod\b/i;

const text = z.string().nullable();
const pageInfo = z.object({ hasNextPage: z.boolean(), endCursor: text });
const changeSchema = z.object({
  legacyResourceId: z.string(),
  createdAt: z.coerce.date(),
  updatedAt: z.string(),
});
const orderSchema = changeSchema.extend({
  name: z.string(),
  cancelledAt: text,
  note: text,
  email: text,
  phone: text,
  currentTotalWeight: z.coerce.number(),
  displayFinancialStatus: text,
  displayFulfillmentStatus: z.string(),
  paymentGatewayNames: z.array(z.string()),
  totalOutstandingSet: z.object({
    presentmentMoney: z.object({ amount: z.string(), currencyCode: z.string() }),
  }),
  customAttributes: z.array(z.object({ key: z.string(), value: text })),
  shippingLine: z.object({ title: z.string() }).nullable(),
  shippingAddress: z
    .object({
      name: text,
      company: text,
      phone: text,
      address1: text,
      address2: text,
      city: text,
      province: text,
      zip: text,
      country: text,
      latitude: z.number().nullable(),
      longitude: z.number().nullable(),
      coordinatesValidated: z.boolean(),
    })
    .nullable(),
  lineItems: nodesOf(
    z.object({ sku: text, name: z.string(), currentQuantity: z.number(), requiresShipping: z.boolean() }),
  ).extend({ pageInfo }),
});
type Order = z.infer<typeof orderSchema>;

const toChange = ({ legacyResourceId, updatedAt, createdAt }: z.infer<typeof changeSchema>): Change => ({
  id: legacyResourceId,
  version: updatedAt,
  placedAt: createdAt,
});

function stageOf(order: Order, hasItems: boolean, isCashOnDelivery: boolean): OrderStage {
  const payment = order.displayFinancialStatus ?? '';
  if (order.cancelledAt || ['REFUNDED', 'VOIDED'].includes(payment)) return 'cancelled';
  if (order.displayFulfillmentStatus === 'FULFILLED') return 'fulfilled';
  if (!hasItems) return 'nothing_to_deliver';
  if (['ON_HOLD', 'SCHEDULED'].includes(order.displayFulfillmentStatus)) return 'held';
  return isCashOnDelivery || PAID.includes(payment) ? 'ready' : 'unpaid';
}

function toOrder(order: Order): SourceOrder {
  const { shippingAddress: to } = order;
  const items = order.lineItems.nodes
    .filter((line) => line.requiresShipping && line.currentQuantity > 0)
    .map(({ sku, name, currentQuantity }) => ({ sku, description: name, quantity: currentQuantity }));
  const { amount, currencyCode: currency } = order.totalOutstandingSet.presentmentMoney;
  const isCashOnDelivery = order.paymentGatewayNames.some((name) => CASH_ON_DELIVERY.test(name));
  const [lat, lng] = to?.coordinatesValidated ? [to.latitude, to.longitude] : [];
  return {
    ...toChange(order),
    number: order.name,
    stage: stageOf(order, items.length > 0, isCashOnDelivery),
    recipient: { name: to?.name, company: to?.company, phone: to?.phone || order.phone, email: order.email },
    address: to && {
      lines: [to.address1, to.address2],
      city: to.city,
      state: to.province,
      postalCode: to.zip,
      country: to.country,
    },
    place: typeof lat === 'number' && typeof lng === 'number' ? { lat, lng } : undefined,
    note: order.note,
    items,
    grams: order.currentTotalWeight,
    cashOnDelivery: isCashOnDelivery && Number(amount) > 0 ? { amount, currency } : undefined,
    shippingMethod: order.shippingLine?.title,
    attributes: order.customAttributes.map(({ key, value }) => [key, value ?? '']),
  };
}

export const readOrder: Adapter['readOrder'] = async (session, id) => {
  const schema = z.object({ order: orderSchema.nullable() });
  const lines: Order['lineItems']['nodes'] = [];
  for (let after: string | null = null; ; ) {
    const { order }: z.infer<typeof schema> = await queryShop(session, schema, READ_ORDER, {
      id: orderGid(id),
      after,
    });
    if (!order) return null;
    lines.push(...order.lineItems.nodes);
    // Past a job's limit the order is refused, however many more there are.
    if (!order.lineItems.pageInfo.hasNextPage || lines.length > MAX_ITEMS_PER_JOB)
      return toOrder({ ...order, lineItems: { ...order.lineItems, nodes: lines } });
    after = order.lineItems.pageInfo.endCursor;
  }
};

export const listChanges: Adapter['listChanges'] = async (session, since, after) => {
  const schema = z.object({ orders: nodesOf(changeSchema).extend({ pageInfo }) });
  const filter = `updated_at:>='${since.toISOString().slice(0, 19)}Z'`;
  const { orders } = await queryShop(session, schema, LIST_ORDERS, { filter, after });
  return {
    changes: orders.nodes.map(toChange),
    next: orders.pageInfo.hasNextPage ? orders.pageInfo.endCursor : null,
  };
};
