import type { FastifyReply, FastifyRequest } from 'fastify';
import { ApiError } from '../../platform/errors';
import { isOwnOrigin } from '../../platform/http/is-own-origin';
import { API_PREFIX, type Caller, type CallerType } from '../../platform/http/route';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import type { Tokens } from '../credentials/refresh-token';
import { endSession, openSession, type SignIn } from '../credentials/sessions';

const NAME = 'kerbside_refresh';
const MAX_USER_AGENT_LENGTH = 300;

// Another origin cannot send this header without our leave, so it also guards the cookie against forged requests.
export const wantsCookie = (request: FastifyRequest) => request.headers['x-session'] === 'cookie';

/** Anyone, but only our own pages may have the cookie read or set. */
export const visitor: CallerType<Caller> = {
  kind: 'public',
  async authenticate(request, { config }) {
    if (wantsCookie(request) && !isOwnOrigin(request, config))
      throw new ApiError('forbidden', message('accounts.foreignOrigin'));
    return {};
  },
};

export function readRefreshCookie(request: FastifyRequest): string | undefined {
  return wantsCookie(request) ? request.cookies[NAME] : undefined;
}

export function clearRefreshCookie(reply: FastifyReply): void {
  if (wantsCookie(reply.request)) reply.clearCookie(NAME, { path: API_PREFIX });
}

/** Gives the dashboard its refresh token where no script, and so no remote, can read it. */
export function handOverTokens(
  { config }: Services,
  tokens: Tokens,
  reply: FastifyReply,
): { token: string; refresh_token?: string } {
  const { request } = reply;
  if (!wantsCookie(request)) return tokens;
  reply.setCookie(NAME, tokens.refresh_token, {
    httpOnly: true,
    sameSite: 'strict',
    secure: request.protocol === 'https' || request.headers.origin?.startsWith('https://'),
    path: API_PREFIX,
    maxAge: config.session.idleSeconds,
  });
  return { token: tokens.token };
}

/** Signs in someone who has proved all that they must, in place of any session that this browser had. */
export async function startSession(services: Services, signIn: SignIn, reply: FastifyReply) {
  const { request } = reply;
  await endSession(services, readRefreshCookie(request) ?? '');
  const userAgent = request.headers['user-agent']?.slice(0, MAX_USER_AGENT_LENGTH);
  const tokens = await openSession(services, signIn, {
    isCookie: wantsCookie(request),
    userAgent,
    address: request.ip,
  });
  request.log.info({ userId: signIn.userId, address: request.ip }, 'signed in');
  return handOverTokens(services, tokens, reply);
}
