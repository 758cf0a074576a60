import Big from 'big.js';
import { z } from 'zod';
import type { Adapter, Change, OrderStage, Session, SourceOrder } from '../connectors/adapter';
import { callShop, MissingOrderError } from './call-shop';

const PAGE_SIZE = 100;

const STAGES: Partial<Record<string, OrderStage>> = {
  processing: 'ready',
  pending: 'unpaid',
  // Awaiting a bank transfer or a cheque.
  'on-hold': 'unpaid',
  failed: 'held',
  completed: 'fulfilled',
  cancelled: 'cancelled',
  refunded: 'cancelled',
  trash: 'cancelled',
};

const text = z.string().nullish();
/** The shop's GMT times come without a zone. */
const gmtSchema = z
  .string()
  .transform((time) => new Date(`${time}Z`))
  .pipe(z.date());
const changeSchema = z.object({
  id: z.number(),
  status: z.string(),
  date_created_gmt: gmtSchema,
  date_modified_gmt: z.string(),
});
const partySchema = z.record(z.string(), text.catch(null));
const metaSchema = z.array(z.object({ key: z.string(), value: z.unknown() }));
const orderSchema = changeSchema.extend({
  number: z.coerce.string(),
  currency: z.string(),
  total: z.string(),
  payment_method: text,
  customer_note: text,
  billing: partySchema,
  shipping: partySchema,
  line_items: z.array(z.object({ id: z.number(), name: text, sku: text, quantity: z.number() })),
  shipping_lines: z.array(z.object({ method_id: text, method_title: text })),
  meta_data: metaSchema,
  refunds: z.array(z.object({ total: z.string() })).default([]),
});
type Order = z.infer<typeof orderSchema>;
const refundsSchema = z.array(
  z.object({ line_items: z.array(z.object({ quantity: z.number(), meta_data: metaSchema })) }),
);

const toChange = (order: z.infer<typeof changeSchema>): Change => ({
  id: String(order.id),
  version: `${order.date_modified_gmt} ${order.status}`,
  placedAt: order.date_created_gmt,
});

/** A refund leaves its order's lines and total as they were, and names each line that it takes from. */
async function lessRefunds(session: Session, order: Order): Promise<Order> {
  if (order.refunds.length === 0) return order;
  const query = { per_page: String(PAGE_SIZE) };
  const { data: refunds } = await callShop(session, `/orders/${order.id}/refunds`, refundsSchema, { query });
  const returned = refunds.flatMap(({ line_items }) => line_items);
  const returnedOf = (id: number) =>
    returned
      .filter(({ meta_data }) =>
        meta_data.some(({ key, value }) => key === '_refunded_item_id' && Number(value) === id),
      )
      .reduce((sum, { quantity }) => sum + Math.abs(quantity), 0);
  return {
    ...order,
    total: order.refunds
      .reduce((left, { total }) => left.minus(new Big(total).abs()), new Big(order.total))
      .toFixed(),
    line_items: order.line_items
      .map((line) => ({ ...line, quantity: line.quantity - returnedOf(line.id) }))
      .filter(({ quantity }) => quantity > 0),
  };
}

function toOrder(order: Order): SourceOrder {
  const { billing, shipping, shipping_lines } = order;
  const party = shipping.address_1 ? shipping : billing;
  const isCollected = shipping_lines.some(({ method_id }) =>
    /^(local_pickup|pickup_location)$/.test(method_id ?? ''),
  );
  // An order of downloads has neither.
  const isShipped = shipping_lines.length > 0 || shipping.address_1;
  const isAllRefunded = order.refunds.length > 0 && order.line_items.length === 0;
  // A status that a plugin added says nothing that we can act on.
  const stage = STAGES[order.status] ?? 'unknown';
  return {
    ...toChange(order),
    number: order.number,
    stage:
      stage !== 'cancelled' && (isCollected || !isShipped || isAllRefunded) ? 'nothing_to_deliver' : stage,
    recipient: {
      name: [party.first_name, party.last_name].filter(Boolean).join(' '),
      company: party.company,
      phone: shipping.phone || billing.phone,
      email: billing.email,
    },
    address: {
      lines: [party.address_1, party.address_2],
      city: party.city,
      state: party.state,
      postalCode: party.postcode,
      country: party.country,
    },
    note: order.customer_note,
    items: order.line_items.map(({ sku, name, quantity }) => ({ sku, description: name, quantity })),
    cashOnDelivery:
      order.payment_method === 'cod' ? { amount: order.total, currency: order.currency } : undefined,
    shippingMethod: shipping_lines.map(({ method_title }) => method_title).join(', '),
    attributes: order.meta_data.flatMap(({ key, value }): SourceOrder['attributes'] =>
      typeof value === 'string' ? [[key, value]] : [],
    ),
  };
}

export const readOrder: Adapter['readOrder'] = async (session, id) => {
  try {
    const { data } = await callShop(session, `/orders/${id}`, orderSchema);
    return toOrder(await lessRefunds(session, data));
  } catch (error) {
    if (error instanceof MissingOrderError) return null;
    throw error;
  }
};

/** By id, so that an edit during the listing moves no order to an earlier page. `any` leaves out the trash. */
export const listChanges: Adapter['listChanges'] = async (session, since, place) => {
  const [status = 'any', page = '1'] = place?.split(' ') ?? [];
  const { data, pages } = await callShop(session, '/orders', z.array(changeSchema), {
    query: {
      status,
      page,
      per_page: String(PAGE_SIZE),
      modified_after: since.toISOString().slice(0, 19),
      dates_are_gmt: 'true',
      orderby: 'id',
      order: 'asc',
      _fields: Object.keys(changeSchema.shape).join(),
    },
  });
  const afterLast = status === 'any' ? 'trash 1' : null;
  return {
    changes: data.map(toChange),
    next: Number(page) < pages ? `${status} ${Number(page) + 1}` : afterLast,
  };
};
