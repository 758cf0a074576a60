import { z } from 'zod';
import { message } from '../../platform/messages';
import type { Session } from '../connectors/adapter';
import { ConnectorError } from '../connectors/connector-error';
import { answered, basicAuth, exchange, expectShape } from '../connectors/exchange';

const errorSchema = z.object({ code: z.string(), message: z.string() });

interface Call {
  method?: 'GET' | 'POST' | 'PUT' | 'DELETE';
  query?: Record<string, string>;
  body?: object;
}

export class MissingOrderError extends ConnectorError {}

export async function callShop<Shape>(
  session: Session,
  path: string,
  schema: z.ZodType<Shape>,
  { method = 'GET', query, body }: Call = {},
): Promise<{ data: Shape; pages: number }> {
  const { client_id = '', client_secret = '', keys_in_query } = session.secrets;
  const send = (keys: object | null) =>
    exchange(
      session.outbound,
      `${session.account}/wp-json/wc/v3${path}?${new URLSearchParams({ ...query, ...keys })}`,
      {
        method,
        isUserUrl: true,
        headers: {
          accept: 'application/json',
          ...(!keys && { authorization: basicAuth(client_id, client_secret) }),
          ...(body && { 'content-type': 'application/json' }),
        },
        body: body && JSON.stringify(body),
      },
    );
  const keys = { consumer_key: client_id, consumer_secret: client_secret };

  let reply = await send(keys_in_query ? keys : null);
  // Some hosts drop the Authorization header, and the shop then takes us for a guest.
  if (reply.status === 401 && method === 'GET' && !keys_in_query) {
    reply = await send(keys);
    if (reply.status === 200) await session.saveSecrets({ ...session.secrets, keys_in_query: 'yes' });
  }

  const { data: error } = errorSchema.safeParse(reply.json());
  if (!error && reply.status < 300)
    return { data: expectShape(schema, reply.json()), pages: Number(reply.headers['x-wp-totalpages']) || 1 };
  const detail = error?.message ?? `HTTP ${reply.status}`;
  if (error?.code.endsWith('_invalid_id')) throw new MissingOrderError('refused', detail);
  // A key that may only read is refused a write in the same way as a revoked one.
  if (reply.status === 401 && method === 'GET')
    throw new ConnectorError('expired', message('connectors.badKeys'));
  if (reply.status === 404) throw new ConnectorError('unavailable', message('connectors.notWooCommerce'));
  throw answered(error ? 'refused' : 'unavailable', detail);
}
