import { randomUUID } from 'node:crypto';
import { webhookOf } from '../../features/connectors/connections';
import { saveConnection } from '../../features/connectors/install';
import { addRecords } from '../../features/connectors/records';
import { plainText } from './markers';
import type { World } from './world';

const CHOICES = { group_id: null, prefix: '', shipping_methods: '', look_back_days: 0 };

/** With no secrets, so that nothing calls a shop. */
export async function plantConnection(
  { organisation }: World,
  service: 'shopify' | 'woocommerce' = 'woocommerce',
) {
  const owner = await organisation.ownerActor();
  const shop = { service, account: randomUUID(), name: plainText('own'), choices: CHOICES };
  return organisation.inTenant((tx) => saveConnection(tx, owner, shop, () => null));
}

export async function plantConnectorRecord(world: World): Promise<string> {
  const connectionId = await plantConnection(world);
  return world.organisation.inTenant(async (tx) => {
    await addRecords(tx, connectionId, 'order', ['1']);
    const records = tx.db
      .selectFrom('connector_records')
      .select('id')
      .where('connection_id', '=', connectionId);
    return (await records.executeTakeFirstOrThrow()).id;
  });
}

/** WooCommerce's ping, which alone needs no signature. */
export const shopEventRequest =
  (service: 'shopify' | 'woocommerce') =>
  async ({ world }: { world: World }) => {
    const id = await plantConnection(world, service);
    const { url } = webhookOf(world.server.services, { organisation_id: world.organisation.id, id, service });
    return { params: { key: url.split('/').at(-1) }, file: Buffer.from('webhook_id=1') };
  };
