import { isIP } from 'node:net';
import { z } from 'zod';
import { invalidField } from '../../platform/errors';
import { message } from '../../platform/messages';
import { parseJson } from '../../platform/outbound/outbound';
import { isPublicAddress } from '../../platform/outbound/private-addresses';
import type { Adapter, Session, Webhook } from '../connectors/adapter';
import { isSigned } from '../connectors/exchange';
import { callShop } from './call-shop';
import { listChanges, readOrder } from './orders';

const TOPICS = ['order.created', 'order.updated', 'order.deleted', 'order.restored'];
const OPEN_STATUSES = ['pending', 'on-hold', 'processing'];

const idSchema = z.object({ id: z.number().int() });
const webhookSchema = idSchema.extend({ topic: z.string(), status: z.string(), delivery_url: z.string() });

async function listOwnWebhooks(session: Session, { url }: Webhook) {
  const query = { per_page: '100', search: 'Kerbside' };
  const { data } = await callShop(session, '/webhooks', z.array(webhookSchema), { query });
  return data.filter(({ delivery_url }) => delivery_url === url);
}

export const woocommerce: Adapter = {
  isSetUp: () => true,
  needsKeys: true,
  catchUpMinutes: 15,
  listChanges,
  readOrder,

  readAccount(typed, { offline }) {
    const refuse = (key: 'badShopUrl' | 'needsHttps' | 'unavailable.offline') =>
      invalidField('account', 'invalid', message(`connectors.${key}`));
    const address = typed.includes('://') ? typed : `https://${typed}`;
    if (!URL.canParse(address)) throw refuse('badShopUrl');
    const { protocol, hostname, origin, pathname, username } = new URL(address);
    if (!/^https?:$/.test(protocol) || username) throw refuse('badShopUrl');
    // Whether such an address may be reached at all is for the outbound client to say.
    const isOwnNetwork = isIP(hostname) !== 0 && !isPublicAddress(hostname);
    if (protocol === 'http:' && !isOwnNetwork) throw refuse('needsHttps');
    if (offline && !isOwnNetwork) throw refuse('unavailable.offline');
    return origin + pathname.replace(/\/wp-(admin|json)(\/.*)?$/, '').replace(/\/+$/, '');
  },

  async readName(session) {
    await callShop(session, '/orders', z.array(idSchema), { query: { per_page: '1', _fields: 'id' } });
    return session.account.replace(/^https?:\/\//, '');
  },

  async keepWebhooks(session, webhook) {
    const own = await listOwnWebhooks(session, webhook);
    for (const topic of TOPICS) {
      const found = own.find((candidate) => candidate.topic === topic);
      const body = {
        name: 'Kerbside',
        topic,
        status: 'active',
        delivery_url: webhook.url,
        secret: webhook.secret,
      };
      if (!found) await callShop(session, '/webhooks', idSchema, { method: 'POST', body });
      // The shop disables a webhook after a few failures in a row.
      else if (found.status === 'disabled')
        await callShop(session, `/webhooks/${found.id}`, idSchema, { method: 'PUT', body });
    }
    return true;
  },

  readEvent({ headers, body }, _secrets, { secret }) {
    // A new webhook is tried with an unsigned form.
    if (/^webhook_id=\d+$/.test(body.toString('latin1', 0, 40))) return { ids: [] };
    if (!isSigned(body, secret, headers['x-wc-webhook-signature'])) return null;
    const { data } = idSchema.safeParse(parseJson(body.toString()));
    return { ids: data ? [String(data.id)] : [] };
  },

  async report(session, id, { step, attempt, trackingLink, notifiesCustomer }) {
    const path = `/orders/${id}`;
    const note = [
      message(`connectors.notes.${step}`, { link: trackingLink }),
      ...(attempt > 1 ? [message('connectors.notes.attempt', { attempt })] : []),
    ].join(' ');
    const { data: notes } = await callShop(session, `${path}/notes`, z.array(z.object({ note: z.string() })));
    if (!notes.some((earlier) => earlier.note === note)) {
      const body = { note, customer_note: notifiesCustomer };
      await callShop(session, `${path}/notes`, idSchema, { method: 'POST', body });
    }
    if (step !== 'delivered') return;
    const { data: order } = await callShop(session, path, z.object({ status: z.string() }));
    if (OPEN_STATUSES.includes(order.status))
      await callShop(session, path, idSchema, { method: 'PUT', body: { status: 'completed' } });
  },

  async disconnect(session, webhook) {
    for (const { id } of await listOwnWebhooks(session, webhook))
      await callShop(session, `/webhooks/${id}`, idSchema, { method: 'DELETE', query: { force: 'true' } });
  },
};
