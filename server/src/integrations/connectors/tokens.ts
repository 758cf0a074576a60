import { z } from 'zod';
import { addSeconds } from '../../platform/clock';
import { message } from '../../platform/messages';
import type { OutboundReply } from '../../platform/outbound/outbound';
import type { Secrets, Session, Surroundings } from './adapter';
import { ConnectorError } from './connector-error';
import { answered, expectShape } from './exchange';

const RENEW_EARLY_SECONDS = 120;

const grantSchema = z.object({
  access_token: z.string(),
  refresh_token: z.string().optional(),
  expires_in: z.number().optional(),
});
const refusalSchema = z.object({ error: z.string() });

export const expired = () => new ConnectorError('expired', message('connectors.expired'));

/** The tokens in a token endpoint's reply. */
export function readGrant({ clock }: Surroundings, reply: OutboundReply): Secrets {
  const refusal = refusalSchema.safeParse(reply.json()).data?.error;
  // The app's own secret is wrong, which is no reason to give up a refresh token that is still good.
  if (refusal === 'invalid_client') throw new ConnectorError('unavailable', message('connectors.badApp'));
  if (refusal === 'invalid_grant' || [400, 401].includes(reply.status)) throw expired();
  if (refusal || reply.status !== 200) throw answered('unavailable', refusal ?? `HTTP ${reply.status}`);
  const { expires_in, ...tokens } = expectShape(grantSchema, reply.json());
  return { ...tokens, expires_at: expires_in ? addSeconds(clock(), expires_in).toISOString() : undefined };
}

/** Makes a call with a live access token: renewed when it is about to end, or once when it is refused. */
export async function withAccessToken(
  session: Session,
  refresh: (refreshToken: string) => Promise<OutboundReply>,
  call: (accessToken: string) => Promise<OutboundReply>,
): Promise<OutboundReply> {
  async function renew() {
    const { refresh_token } = session.secrets;
    if (!refresh_token) throw expired();
    await session.saveSecrets({ ...session.secrets, ...readGrant(session, await refresh(refresh_token)) });
  }
  const attempt = () => call(session.secrets.access_token ?? '');

  const { expires_at } = session.secrets;
  if (expires_at && new Date(expires_at) < addSeconds(session.clock(), RENEW_EARLY_SECONDS)) await renew();
  const first = await attempt();
  if (first.status !== 401) return first;
  await renew();
  const second = await attempt();
  if (second.status === 401) throw expired();
  return second;
}
