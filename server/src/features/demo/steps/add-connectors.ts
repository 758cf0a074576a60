import type { SourceOrder } from '../../../integrations/connectors/adapter';
import { updateConnection } from '../../connectors/connections';
import { saveConnection } from '../../connectors/install';
import { addRecords } from '../../connectors/records';
import { takeOrder } from '../../connectors/sync/work-on-record';
import { CLIENTS } from '../made-up/clients';
import { makeOrder } from '../made-up/orders';
import { houseAt } from '../made-up/streets';
import type { DemoStep } from './demo-step';

const FIRST_NUMBER = 1041;
/** Past tomorrow, whose routes are planned already. */
const LEAD_DAYS = 2;
const ORDERS: Partial<SourceOrder>[] = [
  {},
  {},
  { stage: 'cancelled' },
  {},
  { address: null },
  {},
  { stage: 'unpaid' },
];

/** A client's shop. It has no secrets, so no worker ever calls it. */
export const addConnectors: DemoStep = ({ at, now, owner, random, city }) =>
  at(now, async (tx) => {
    const { name } = CLIENTS[1];
    const group = await tx.db
      .selectFrom('groups')
      .select('id')
      .where('name', '=', name)
      .executeTakeFirstOrThrow();
    const choices = { group_id: group.id, prefix: 'WEB-', shipping_methods: '', look_back_days: 0 };
    const id = await saveConnection(
      tx,
      owner,
      { service: 'woocommerce', account: 'https://plants.example.com', name, choices },
      () => null,
    );
    const saved = await tx.db.selectFrom('connections').selectAll().executeTakeFirstOrThrow();
    const connection = { ...saved, settings: { ...saved.settings, lead_days: LEAD_DAYS } };
    await updateConnection(tx, id, {
      settings: JSON.stringify(connection.settings),
      has_webhooks: true,
      checked_at: now,
    });

    await addRecords(
      tx,
      id,
      'order',
      ORDERS.map((_order, index) => String(FIRST_NUMBER + index)),
    );
    const records = await tx.db.selectFrom('connector_records').selectAll().orderBy('key').execute();
    for (const [index, record] of records.entries()) {
      const house = houseAt(city.depot, {
        east: random.between(-2000, 2000),
        north: random.between(-2000, 2000),
      });
      const {
        deliver_to_collect_from: customer,
        notify_email,
        phone_number,
      } = makeOrder(random, city, house);
      await takeOrder(tx, { organisation: owner.organisation, connection }, record, {
        ...{ id: record.key, number: record.key, version: '1', placedAt: now, stage: 'ready' },
        recipient: { name: String(customer), email: String(notify_email), phone: String(phone_number) },
        address: { lines: [house.address], city: city.name, state: null, postalCode: null, country: null },
        place: house.place,
        items: [{ sku: 'PLT-1', description: 'Potted plant', quantity: random.between(1, 3) }],
        ...{ note: null, shippingMethod: 'Standard', attributes: [] },
        ...ORDERS[index],
      });
    }
  });
