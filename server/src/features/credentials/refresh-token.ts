import type { Services } from '../../platform/services';
import { signAccessToken } from './access-token';

const PURPOSE = 'refresh-token';

export interface Tokens {
  token: string;
  refresh_token: string;
}

/** A refresh token is its session and its generation, signed, so nothing secret is stored. */
export async function tokensFor(
  services: Services,
  session: { id: string; user_id: string; generation: number; last_organisation_id: string },
): Promise<Tokens> {
  const text = `${session.id}.${session.generation}`;
  return {
    token: await signAccessToken(services, session, session.last_organisation_id),
    refresh_token: `${text}.${services.signer.sign(PURPOSE, text)}`,
  };
}

export function readRefreshToken({ signer }: Services, token: string) {
  const [sessionId = '', generation, signature = ''] = token.split('.');
  const isOurs = signer.verify(PURPOSE, `${sessionId}.${generation}`, signature);
  return isOurs ? { sessionId, generation: Number(generation) } : null;
}
