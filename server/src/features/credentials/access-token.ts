import { errors, jwtVerify, SignJWT } from 'jose';
import { addSeconds } from '../../platform/clock';
import { ApiError, unauthorized } from '../../platform/errors';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';

const LIFE_SECONDS = 3600;
const PURPOSE = 'access-token';

/** It names the organisation, so that each tab can work in its own. */
export function signAccessToken(
  { signer, clock }: Services,
  session: { id: string; user_id: string },
  organisationId: string,
) {
  return new SignJWT({ sid: session.id, sub: session.user_id, org: organisationId })
    .setProtectedHeader({ alg: 'HS256' })
    .setIssuedAt(clock())
    .setExpirationTime(addSeconds(clock(), LIFE_SECONDS))
    .sign(signer.key(PURPOSE));
}

export async function readAccessToken({ signer, clock }: Services, token: string) {
  try {
    const { payload } = await jwtVerify<{ sid: string; org: string; exp: number }>(
      token,
      signer.key(PURPOSE),
      {
        algorithms: ['HS256'],
        currentDate: clock(),
      },
    );
    return { sessionId: payload.sid, organisationId: payload.org, expiresAt: new Date(payload.exp * 1000) };
  } catch (error) {
    throw error instanceof errors.JWTExpired
      ? new ApiError('token_expired', message('accounts.tokenExpired'))
      : unauthorized();
  }
}
