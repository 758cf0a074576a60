import { z } from 'zod';
import { message } from '../../platform/messages';
import type { Progress, Session } from '../connectors/adapter';
import { ConnectorError } from '../connectors/connector-error';
import { changeShop, nodesOf, orderGid, queryShop } from './call-shop';

const READ_FULFILMENTS = `query ReadFulfilments($id: ID!) {
  order(id: $id) {
    fulfillmentOrders(first: 25) { nodes { id status } }
    fulfillments(first: 25) { id status displayStatus trackingInfo { url } }
  }
}`;
const FULFIL = `mutation Fulfil($fulfillment: FulfillmentInput!) {
  result: fulfillmentCreate(fulfillment: $fulfillment) { userErrors { message } }
}`;
const ADD_TRACKING = `mutation AddTracking($id: ID!, $trackingInfo: FulfillmentTrackingInput!, $notifyCustomer: Boolean) {
  result: fulfillmentTrackingInfoUpdate(
    fulfillmentId: $id, trackingInfoInput: $trackingInfo, notifyCustomer: $notifyCustomer
  ) { userErrors { message } }
}`;
const ADD_EVENT = `mutation AddEvent($event: FulfillmentEventInput!) {
  result: fulfillmentEventCreate(fulfillmentEvent: $event) { userErrors { message } }
}`;

const EVENTS: Record<Progress['step'], string> = {
  on_its_way: 'OUT_FOR_DELIVERY',
  delivered: 'DELIVERED',
  partly_delivered: 'DELIVERED',
  attempted: 'ATTEMPTED_DELIVERY',
};

const partSchema = z.object({ id: z.string(), status: z.string() });
const replySchema = z.object({
  order: z
    .object({
      fulfillmentOrders: nodesOf(partSchema),
      fulfillments: z.array(
        partSchema.extend({
          displayStatus: z.string().nullable(),
          trackingInfo: z.array(z.object({ url: z.string().nullable() })),
        }),
      ),
    })
    .nullable(),
});

async function readFulfilments(session: Session, id: string, trackingLink: string) {
  const { order } = await queryShop(session, replySchema, READ_FULFILMENTS, { id: orderGid(id) });
  if (!order) throw new ConnectorError('refused', message('connectors.orderGone'));
  const made = order.fulfillments.filter(({ status }) => status === 'SUCCESS');
  return {
    open: order.fulfillmentOrders.nodes.filter(({ status }) => ['OPEN', 'IN_PROGRESS'].includes(status)),
    untracked: made.filter(({ trackingInfo }) => trackingInfo.length === 0),
    ours: made.filter(({ trackingInfo }) => trackingInfo.some(({ url }) => url === trackingLink)),
  };
}

/** Shopify takes no idempotency key here, so each run starts from what the order shows. */
export async function reportProgress(session: Session, id: string, progress: Progress): Promise<void> {
  const { step, carrier, trackingNumber, trackingLink, notifiesCustomer: notifyCustomer } = progress;
  const trackingInfo = { company: carrier, number: trackingNumber, url: trackingLink };
  let found = await readFulfilments(session, id, trackingLink);
  // A failed visit fulfils nothing.
  if (step === 'attempted' && found.ours.length === 0) return;

  if (step !== 'attempted' && (found.open.length > 0 || found.ours.length === 0)) {
    // One each, as those of two locations cannot share a fulfilment.
    for (const { id: fulfillmentOrderId } of found.open) {
      const lineItemsByFulfillmentOrder = [{ fulfillmentOrderId }];
      await changeShop(session, FULFIL, {
        fulfillment: { lineItemsByFulfillmentOrder, trackingInfo, notifyCustomer },
      });
    }
    // Many shops mark an order fulfilled when they have packed it.
    const packed = found.open.length === 0 && found.untracked.at(-1);
    if (packed) await changeShop(session, ADD_TRACKING, { id: packed.id, trackingInfo, notifyCustomer });
    found = await readFulfilments(session, id, trackingLink);
  }
  if (found.ours.length === 0) throw new ConnectorError('refused', message('connectors.nothingToFulfil'));

  const status = EVENTS[step];
  const note = step === 'partly_delivered' ? message('connectors.partlyDelivered') : undefined;
  for (const { id: fulfillmentId, displayStatus } of found.ours)
    if (displayStatus !== status)
      await changeShop(session, ADD_EVENT, { event: { fulfillmentId, status, message: note } });
}
