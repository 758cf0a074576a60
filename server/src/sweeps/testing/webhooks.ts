import { lockEndpoint, ORGANISATION } from '../../features/webhooks/endpoints/find-endpoint';
import { sendTest } from '../../features/webhooks/endpoints/send-test';
import type { World } from './world';

/** The endpoint keeps no URL, so the entry is logged as not sent, and a repost goes nowhere. */
export async function plantDelivery({ server, organisation }: World): Promise<string> {
  const endpoint = await organisation.inTenant((tx) => lockEndpoint(tx, server.services, ORGANISATION));
  const owner = await organisation.ownerActor();
  return sendTest(server.services, { ...owner.organisation, isDemo: true }, { ...endpoint, url: server.url });
}
