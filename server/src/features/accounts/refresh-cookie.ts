import type { FastifyReply, FastifyRequest } from 'fastify';
import { API_PREFIX } from '../../platform/http/route';
import { SESSION_IDLE_SECONDS, type Tokens } from '../credentials/sessions';

const NAME = 'kerbside_refresh';

// Another origin cannot send this header without our leave, so it also guards the cookie against forged requests.
const wantsCookie = (request: FastifyRequest) => request.headers['x-session'] === 'cookie';

export function readRefreshCookie(request: FastifyRequest): string | undefined {
  return wantsCookie(request) ? request.cookies[NAME] : undefined;
}

export function clearRefreshCookie(reply: FastifyReply): void {
  if (wantsCookie(reply.request)) reply.clearCookie(NAME, { path: API_PREFIX });
}

/** Gives the dashboard its refresh token where no script, and so no remote, can read it. */
export function handOverTokens(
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
    maxAge: SESSION_IDLE_SECONDS,
  });
  return { token: tokens.token };
}
