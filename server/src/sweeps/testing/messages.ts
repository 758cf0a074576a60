import { BLANK_GENERIC_REQUEST } from '@kerbside/domain/notifications/sms-providers';
import { ANY_MESSAGE, callbackUrl } from '../../features/notifications/gateway/callback-url';
import { gatewaySettings } from '../../features/notifications/gateway/gateway-settings';
import { optOutLink } from '../../features/notifications/opt-outs/opt-out-link';
import { queueMessages } from '../../features/notifications/outbox/queue-messages';
import { newId } from '../../platform/ids';
import { readSettings } from '../../platform/settings/settings';
import { plainText } from './markers';
import type { World } from './world';

export const TEMPLATE = { name: 'Swept', events: ['failed'], subject: 'Swept', body: 'Swept' };

export async function plantMessage({ organisation }: World): Promise<string> {
  const id = newId();
  const draft = { id, address: '+447700900123', name: 'Swept', body: plainText('own') };
  await organisation.inTenant((tx) => queueMessages(tx, [{ ...draft, channel: 'sms', status: 'failed' }]));
  return id;
}

export function unsubscribeRequest({ world: { server, organisation } }: { world: World }) {
  const link = optOutLink(server.services, organisation.id, 'swept@example.com');
  return { params: { token: link.split('/').at(-1) } };
}

/** In an organisation of its own, so that no other route of the sweep finds a gateway to send through. */
export async function callbackRequest({ world: { server } }: { world: World }) {
  const { id, api, inTenant } = await server.newOrganisation();
  const generic = { ...BLANK_GENERIC_REQUEST, url: server.url };
  const credentials = { username: 'swept', password: 'swept' };
  await api.put('/settings/sms_gateway', { data: { provider: 'generic', generic, credentials } });
  const { callback_key } = await inTenant((tx) => readSettings(tx, gatewaySettings));
  const services = { ...server.services, config: { ...server.services.config, publicUrl: server.url } };
  const signature = callbackUrl(services, id, callback_key)?.split('/').at(-1);
  return { params: { t: id, ref: ANY_MESSAGE, signature } };
}
