import { createHmac, timingSafeEqual } from 'node:crypto';
import type { z } from 'zod';
import { message } from '../../platform/messages';
import { type Outbound, OutboundError, type OutboundReply } from '../../platform/outbound/outbound';
import { hashSecret } from '../../platform/signer';
import { ConnectorError } from './connector-error';

const TIMEOUT_MS = 20_000;
const DEFAULT_WAIT_SECONDS = 60;
const MAX_WAIT_SECONDS = 3600;

export const throttled = (seconds = DEFAULT_WAIT_SECONDS) =>
  new ConnectorError('throttled', message('connectors.throttled'), Math.min(seconds, MAX_WAIT_SECONDS));

export const answered = (kind: ConnectorError['kind'], detail: string) =>
  new ConnectorError(kind, message('connectors.answered', { detail }));

/** One call. Throws for what means the same at every service: no reply, a redirect, throttling and a server's fault. */
export async function exchange(
  outbound: Outbound,
  ...[url, options]: Parameters<Outbound['request']>
): Promise<OutboundReply> {
  const reply = await outbound.request(url, { timeoutMs: TIMEOUT_MS, ...options }).catch((error: unknown) => {
    if (!(error instanceof OutboundError)) throw error;
    const key = error.stage === 'forbidden' ? 'connectors.privateAddress' : 'connectors.unreachable';
    throw new ConnectorError('unavailable', message(key, { detail: error.message }));
  });
  const { status, headers } = reply;
  if (status === 429) throw throttled(Math.max(0, Number(headers['retry-after'])) || undefined);
  if (status >= 500) throw answered('unavailable', `HTTP ${status}`);
  if (status >= 300 && status < 400)
    throw new ConnectorError('unavailable', message('connectors.redirected'));
  return reply;
}

export function expectShape<Shape>(schema: z.ZodType<Shape>, value: unknown): Shape {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const where = error.issues[0]?.path.join('.');
  throw new ConnectorError(
    'unavailable',
    where ? message('connectors.oddField', { where }) : message('connectors.oddReply'),
  );
}

export const basicAuth = (name = '', password = '') =>
  `Basic ${Buffer.from(`${name}:${password}`).toString('base64')}`;

/** Whether a signature is the HMAC-SHA256 of the content. Without a key nothing is. */
export function isSigned(
  content: Buffer | string,
  key: string | undefined,
  signature: unknown,
  encoding: 'base64' | 'hex' = 'base64',
): boolean {
  if (!key || typeof signature !== 'string') return false;
  const expected = createHmac('sha256', key).update(content).digest(encoding);
  return timingSafeEqual(Buffer.from(hashSecret(signature)), Buffer.from(hashSecret(expected)));
}
