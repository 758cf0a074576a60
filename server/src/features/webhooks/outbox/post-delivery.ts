import { createHmac } from 'node:crypto';
import { STATUS_CODES } from 'node:http';
import { type MessageKey, message } from '../../../platform/messages';
import { OutboundError, type OutboundReply } from '../../../platform/outbound/outbound';
import type { Services } from '../../../platform/services';
import { isWebUrl } from '../endpoints/schemas';
import { openSecrets, SECRET_PREFIX, type Secrets } from '../endpoints/secrets';
import type { Delivery, Endpoint } from '../tables';
import { encodeBody } from './encode-body';

export const TIMEOUT_SECONDS = 15;
const MAX_QUOTED_CHARACTERS = 200;
const MAX_RETRY_AFTER_SECONDS = 24 * 3600;

export interface Parcel {
  delivery: Delivery;
  endpoint: Endpoint;
  isDemo: boolean;
}

export interface Outcome {
  /** What to store if this is the last try. */
  result: Pick<Delivery, 'url' | 'response_status' | 'message'> & {
    stage: 'delivered' | 'failed' | 'skipped';
  };
  /** Set when another try might do better: the least wait that the receiver asked for. */
  retryAfterSeconds?: number;
}

/** By the Standard Webhooks specification. */
function signatureHeaders(id: string, body: string, { signing, previous }: Secrets, now: Date) {
  const timestamp = String(Math.floor(now.getTime() / 1000));
  const secrets = previous && new Date(previous.until) > now ? [signing, previous.signing] : [signing];
  const signatures = secrets.map((secret) => {
    const key = Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64');
    return `v1,${createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64')}`;
  });
  return { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': signatures.join(' ') };
}

function credentialHeaders({ username }: Endpoint, { password, headers }: Secrets) {
  const basic = Buffer.from(`${username ?? ''}:${password ?? ''}`).toString('base64');
  return {
    ...((username || password) && { authorization: `Basic ${basic}` }),
    ...Object.fromEntries(headers.map(({ name, value }) => [name.toLowerCase(), value])),
  };
}

/** `Retry-After` holds seconds or a date. */
function waitAskedFor({ headers }: OutboundReply, now: Date): number {
  const text = String(headers['retry-after']);
  const seconds = /^\d+$/.test(text) ? Number(text) : (Date.parse(text) - now.getTime()) / 1000;
  return Math.min(seconds || 0, MAX_RETRY_AFTER_SECONDS);
}

function readReply(url: string, reply: OutboundReply, now: Date): Outcome {
  const quoted = reply.text
    .slice(0, MAX_QUOTED_CHARACTERS)
    .replace(/[\s\p{Cc}\p{Surrogate}]+/gu, ' ')
    .trim();
  const said = {
    url,
    response_status: reply.status,
    message: quoted || (STATUS_CODES[reply.status] ?? null),
  };
  if (reply.status < 300) return { result: { ...said, stage: 'delivered' } };
  const retryAfterSeconds = reply.status === 410 ? undefined : waitAskedFor(reply, now);
  return { result: { ...said, stage: 'failed' }, retryAfterSeconds };
}

/** One try, to the endpoint as it is now, so that mending its settings mends what is waiting. */
export async function postDelivery(
  services: Services,
  { delivery, endpoint, isDemo }: Parcel,
): Promise<Outcome> {
  const isJobs = delivery.source === 'job';
  const url = (!isJobs && endpoint.url) || delivery.url;
  const unsent = (stage: 'failed' | 'skipped', reason: MessageKey): Outcome => ({
    result: { stage, url, response_status: null, message: message(reason) },
  });
  const secrets = openSecrets(services, endpoint);
  if (isDemo) return unsent('skipped', 'webhooks.demo');
  if (!isJobs && !endpoint.url) return unsent('skipped', 'webhooks.switchedOff');
  if (!isJobs && endpoint.gone_at && delivery.event !== 'test') return unsent('skipped', 'webhooks.gone');
  if (!isWebUrl(url)) return unsent('failed', 'webhooks.invalidUrl');
  if (!secrets) return unsent('failed', 'webhooks.unreadable');

  const body = encodeBody(delivery.body, endpoint);
  const headers = {
    // Anyone who edits a job can set its URL, so that gets no credentials.
    ...(!isJobs && credentialHeaders(endpoint, secrets)),
    ...signatureHeaders(delivery.id, body, secrets, services.clock()),
    'content-type': `application/${endpoint.content_type}`,
    'kerbside-event': delivery.event,
  };
  try {
    const timeoutMs = TIMEOUT_SECONDS * 1000;
    const reply = await services.outbound.request(url, {
      method: 'POST',
      headers,
      body,
      timeoutMs,
      isUserUrl: true,
    });
    return readReply(url, reply, services.clock());
  } catch (error) {
    if (!(error instanceof OutboundError)) throw error;
    if (error.stage === 'forbidden') return unsent('failed', 'webhooks.privateAddress');
    return {
      result: { stage: 'failed', url, response_status: null, message: error.message },
      retryAfterSeconds: 0,
    };
  }
}
