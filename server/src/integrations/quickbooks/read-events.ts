import { z } from 'zod';
import type { Config } from '../../config';
import { parseJson } from '../../platform/outbound/outbound';
import type { Delivery } from '../connectors/adapter';
import { isSigned } from '../connectors/exchange';

const NUMERIC_ID = /^\d{1,30}$/;

const cloudEventsSchema = z
  .array(z.object({ type: z.string(), intuitentityid: z.string(), intuitaccountid: z.string() }))
  .transform((events) =>
    events.map((event) => ({
      account: event.intuitaccountid,
      entity: event.type.split('.')[1],
      id: event.intuitentityid,
    })),
  );
const notificationsSchema = z
  .object({
    eventNotifications: z.array(
      z.object({
        realmId: z.string(),
        dataChangeEvent: z.object({ entities: z.array(z.object({ name: z.string(), id: z.string() })) }),
      }),
    ),
  })
  .transform(({ eventNotifications }) =>
    eventNotifications.flatMap(({ realmId, dataChangeEvent }) =>
      dataChangeEvent.entities.map(({ name, id }) => ({ account: realmId, entity: name.toLowerCase(), id })),
    ),
  );

export const isCompanyId = (text: string) => NUMERIC_ID.test(text);

/** The invoices that a delivery names, of any company and in either of Intuit's formats. Null for a wrong signature. */
export function readInvoiceEvents({ quickbooks }: Config, { headers, body }: Delivery) {
  if (!isSigned(body, quickbooks?.verifierToken, headers['intuit-signature'])) return null;
  const { data: events = [] } = cloudEventsSchema
    .or(notificationsSchema)
    .safeParse(parseJson(body.toString()));
  return events.filter(
    ({ account, entity, id }) => entity === 'invoice' && isCompanyId(account) && NUMERIC_ID.test(id),
  );
}
