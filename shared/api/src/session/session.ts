import { useSyncExternalStore } from 'react';
import { createObservable } from '../observable';
import { API_PREFIX, apiUrl } from '../requests/api-origin';
import { type AccessToken, readAccessToken } from './access-token';

const REFRESH_DUE_SECONDS = 600;
const VALID_ABOVE_SECONDS = 120;
const REFRESH_TIMEOUT_MS = 20_000;
const ORGANISATION_KEY = 'organisationId';

/** Asks for the refresh token as an HttpOnly cookie, which no remote's script can read. */
export const COOKIE_SESSION_HEADER = { 'X-Session': 'cookie' };

/**
 * `unknown` until the cookie has been tried, and `unreachable` when that got no answer.
 * `absent`: there was no session. `ended`: the user signed out. `expired`: the server ended it.
 */
export type SessionState = 'unknown' | 'unreachable' | 'active' | 'absent' | 'ended' | 'expired';

const state = createObservable<SessionState>('unknown');
let token: AccessToken | null = null;
let refreshing: Promise<void> | null = null;

/** Re-renders when the session starts or ends. */
export function useSessionState(): SessionState {
  return useSyncExternalStore(state.subscribe, state.get);
}

/** Keeps an access token, in memory only. Each tab remembers its own organisation. */
export function startSession(accessToken: string): void {
  token = readAccessToken(accessToken, Date.now());
  sessionStorage.setItem(ORGANISATION_KEY, token.organisationId);
  state.set('active');
}

/** Forgets the access token. Revoking the cookie is the caller's request to make. */
export function endSession(reason: 'absent' | 'ended' | 'expired'): void {
  token = null;
  sessionStorage.removeItem(ORGANISATION_KEY);
  state.set(reason);
}

/** Trades the cookie for a new access token. Callers at the same time share one request. */
export function refreshSession(): Promise<void> {
  refreshing ??= requestToken().finally(() => {
    refreshing = null;
  });
  return refreshing;
}

/** The token to send now, or null when nobody is signed in. */
export async function getAccessToken(): Promise<string | null> {
  if (!token) return null;
  if (secondsLeft() <= VALID_ABOVE_SECONDS) await refreshSession();
  else if (secondsLeft() < REFRESH_DUE_SECONDS) void refreshSession();
  return token?.text ?? null;
}

/** After a 401: a different token to try, or null. */
export async function renewRefusedToken(refused: string): Promise<string | null> {
  if (token?.text === refused) {
    token = { ...token, expiresAtMs: 0 };
    await refreshSession();
  }
  return secondsLeft() > 0 ? (token?.text ?? null) : null;
}

function secondsLeft(): number {
  return token ? (token.expiresAtMs - Date.now()) / 1000 : 0;
}

async function requestToken(): Promise<void> {
  const before = state.get();
  const answer = await askServer();
  // Someone signed in or out meanwhile, and that stands.
  if (state.get() !== before) return;

  if (answer === 'unreachable') {
    // Losing the network is no reason to lose the session, and with it a half-filled form.
    if (!token) state.set('unreachable');
  } else if (answer === 'refused') {
    if (secondsLeft() <= VALID_ABOVE_SECONDS) endSession(token ? 'expired' : 'absent');
  } else {
    startSession(answer.token);
  }
}

async function askServer(): Promise<{ token: string } | 'refused' | 'unreachable'> {
  try {
    const response = await fetch(apiUrl(`${API_PREFIX}/login/token/refresh`), {
      method: 'POST',
      headers: { ...COOKIE_SESSION_HEADER, 'Content-Type': 'application/json' },
      body: JSON.stringify({
        data: { organisation_id: sessionStorage.getItem(ORGANISATION_KEY) ?? undefined },
      }),
      signal: AbortSignal.timeout(REFRESH_TIMEOUT_MS),
    });
    if (response.ok) return await response.json();
    return response.status >= 500 || response.status === 429 ? 'unreachable' : 'refused';
  } catch {
    return 'unreachable';
  }
}
