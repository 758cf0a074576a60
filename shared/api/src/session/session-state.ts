import { useSyncExternalStore } from 'react';
import { createObservable } from '../observable';
import { type AccessToken, readAccessToken } from './access-token';

const ORGANISATION_KEY = 'organisationId';

/**
 * `unknown` until the cookie has been tried, and `unreachable` when that got no answer.
 * `absent`: there was no session. `ended`: the user signed out. `expired`: the server ended it.
 * `interrupted`: it expired under an open screen, which waits for the same user to sign in again.
 */
export type SessionState =
  'unknown' | 'unreachable' | 'active' | 'absent' | 'ended' | 'expired' | 'interrupted';

export const state = createObservable<SessionState>('unknown');
const identity = createObservable<string | null>(null);
/** An interrupted session keeps its token, only to know whose it was. */
let token: AccessToken | null = null;
let keptScreens = 0;

export const lastToken = () => token;
export const activeToken = () => (state.get() === 'active' ? token : null);
export const tabsOrganisation = () => sessionStorage.getItem(ORGANISATION_KEY) ?? undefined;

/** Re-renders when the session starts or ends. */
export function useSessionState(): SessionState {
  return useSyncExternalStore(state.subscribe, state.get);
}

/** Names the user and the organisation. As a `key`, it gives each a fresh screen. */
export function useSessionIdentity(): string | null {
  return useSyncExternalStore(identity.subscribe, identity.get);
}

/** Calls back, before anything renders, when what is cached is no longer this user's in this organisation. */
export function onIdentityLost(listener: () => void): () => void {
  let last = identity.get();
  return identity.subscribe(() => {
    const isLost = last !== null && last !== identity.get();
    last = identity.get();
    if (isLost) listener();
  });
}

/** In memory only. Each tab remembers its own organisation. */
export function keepToken(text: string): void {
  token = readAccessToken(text, Date.now());
  sessionStorage.setItem(ORGANISATION_KEY, token.organisationId);
  identity.set(`${token.userId} ${token.organisationId}`);
  state.set('active');
}

export function distrustToken(): void {
  if (token) token = { ...token, expiresAtMs: 0 };
}

/** Forgets the access token. `signOut` ends the cookie too. */
export function endSession(reason: 'absent' | 'ended' | 'expired'): void {
  if (reason === 'expired' && keptScreens > 0) {
    state.set('interrupted');
    return;
  }
  token = null;
  sessionStorage.removeItem(ORGANISATION_KEY);
  identity.set(null);
  state.set(reason);
}

/** Until the returned function is called, an expiry only interrupts the session. */
export function keepScreenOnExpiry(): () => void {
  keptScreens += 1;
  return () => {
    keptScreens -= 1;
    if (state.get() === 'interrupted') endSession('expired');
  };
}

/** Waits out an interruption. True when the same user is back in the same organisation. */
export function sessionResumed(): Promise<boolean> {
  const waiting = identity.get();
  return new Promise((resolve) => {
    const stop = state.subscribe(() => {
      if (state.get() === 'interrupted') return;
      stop();
      resolve(identity.get() === waiting);
    });
  });
}
