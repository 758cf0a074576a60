import { createHmac, randomBytes } from 'node:crypto';
import type { LiveEvent } from '@kerbside/domain/live/live-messages';
import type { Config } from '../../config';
import type { Outbound } from '../../platform/outbound/outbound';

export type AblyAccount = NonNullable<Config['ably']>;

/** Bounds how long someone who has lost their rights keeps hearing, where the key cannot revoke tokens. */
const TOKEN_MILLISECONDS = 600_000;

export interface ChannelMessage {
  channel: string;
  events: LiveEvent[];
}

/** One for each membership, so that its tokens can be revoked together. */
export const clientIdOf = (organisationId: string, userId: string) => `${organisationId}_${userId}`;

interface TokenTerms {
  clientId: string;
  channels: string[];
  now: Date;
  nonce?: string;
  ttl?: number;
}

/** What a browser trades with Ably for a token that may subscribe to these channels, and do nothing else. */
export function signTokenRequest(
  { keyName, secret }: AblyAccount,
  { clientId, channels, now, nonce = randomBytes(16).toString('hex'), ttl = TOKEN_MILLISECONDS }: TokenTerms,
) {
  const capability = JSON.stringify(
    Object.fromEntries(channels.toSorted().map((channel) => [channel, ['subscribe']])),
  );
  // In the order in which they are signed.
  const request = { keyName, ttl, capability, clientId, timestamp: now.getTime(), nonce };
  const signed = `${Object.values(request).join('\n')}\n`;
  return { ...request, mac: createHmac('sha256', secret).update(signed).digest('base64') };
}

export function createAblyApi({ url, keyName, secret }: AblyAccount, outbound: Outbound) {
  async function post(path: string, body: unknown): Promise<void> {
    const reply = await outbound.request(url + path, {
      method: 'POST',
      headers: { authorization: `Basic ${btoa(`${keyName}:${secret}`)}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    // A batch that partly failed is an error too.
    const { error } = Object(reply.json());
    if (reply.status >= 300 || error)
      throw new Error(`Ably answered ${reply.status}: ${error?.code} ${error?.message}`);
  }

  return {
    publish: (messages: ChannelMessage[]) =>
      post(
        '/messages',
        messages.map(({ channel, events }) => ({
          channels: [channel],
          messages: [{ name: 'events', data: JSON.stringify(events), encoding: 'json' }],
        })),
      ),
    revoke: (clientId: string) =>
      post(`/keys/${keyName}/revokeTokens`, { targets: [`clientId:${clientId}`] }),
  };
}
