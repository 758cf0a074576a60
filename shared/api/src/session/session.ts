import { readAccessToken } from './access-token';
import { askForToken, isUnanswered, revokeCookie } from './cookie-calls';
import {
  activeToken,
  distrustToken,
  endSession,
  keepToken,
  lastToken,
  state,
  tabsOrganisation,
} from './session-state';
import { inTurn, listenToTabs, tellTabs } from './tabs';

const REFRESH_DUE_SECONDS = 600;
const VALID_ABOVE_SECONDS = 120;

let refreshing: Promise<void> | null = null;

/** Keeps an access token, and offers it to the user's other tabs. */
export function startSession(accessToken: string): void {
  keepToken(accessToken);
  tellTabs({ token: accessToken });
}

/** Trades the cookie for a new access token. Callers at the same time, in any tab, share one request. */
export function refreshSession(): Promise<void> {
  const before = { state: state.get(), text: lastToken()?.text };
  // Someone signed in or out meanwhile, or another tab did the work, and that stands.
  const isOvertaken = () => state.get() !== before.state || lastToken()?.text !== before.text;
  refreshing ??= inTurn(() => requestToken(isOvertaken)).finally(() => {
    refreshing = null;
  });
  return refreshing;
}

/** The token to send now, or null when nobody is signed in. */
export async function getAccessToken(): Promise<string | null> {
  const held = activeToken();
  if (!held) return null;
  if (secondsLeft() <= VALID_ABOVE_SECONDS) await refreshSession();
  else if (secondsLeft() < REFRESH_DUE_SECONDS) void refreshSession();
  // The refresh may have moved the tab to another organisation, which the request was not meant for.
  return isForThisTab(held.text) ? (activeToken()?.text ?? null) : null;
}

/** After a 401: a different token for the same user and organisation, or null. */
export async function renewRefusedToken(refused: string): Promise<string | null> {
  if (activeToken()?.text === refused) {
    distrustToken();
    await refreshSession();
  }
  const token = activeToken();
  return token && secondsLeft() > 0 && isForThisTab(refused) ? token.text : null;
}

/** Moves this tab alone to another of the user's organisations. It rejects with an `ApiError`. */
export function switchOrganisation(organisationId: string): Promise<void> {
  return inTurn(async () => {
    const { token, error } = await askForToken(organisationId);
    if (token && isSameUser(token)) return startSession(token);
    if (error && error.status !== 401) throw error;
    endSession('expired');
    throw error ?? { status: 401, code: 'unauthorized', errors: [] };
  });
}

/** Ends the session on the server, and in every tab. It rejects with an `ApiError`, and then nothing has ended. */
export function signOut(): Promise<void> {
  const done = inTurn(async () => {
    const { error } = await revokeCookie();
    if (error) throw error;
    endSession('ended');
    tellTabs('signed-out');
  });
  // The server closes the socket before it answers, which must not be taken for an expiry.
  refreshing = done
    .catch(() => {})
    .finally(() => {
      refreshing = null;
    });
  return done;
}

/** Takes up other tabs' tokens and sign-outs, until the returned function is called. */
export function shareSessionWithTabs(): () => void {
  return listenToTabs((news) => {
    if (!lastToken()) return;
    if (news === 'signed-out') endSession('ended');
    else if (isForThisTab(news.token)) keepToken(news.token);
    else if (state.get() === 'interrupted' && isSameUser(news.token)) void refreshSession();
  });
}

function secondsLeft(): number {
  return ((activeToken()?.expiresAtMs ?? 0) - Date.now()) / 1000;
}

/** The cookie is the browser's, and another tab may have given it to someone else. */
function isSameUser(text: string): boolean {
  const held = lastToken();
  return !held || readAccessToken(text, 0).userId === held.userId;
}

function isForThisTab(text: string): boolean {
  return isSameUser(text) && readAccessToken(text, 0).organisationId === lastToken()?.organisationId;
}

async function requestToken(isOvertaken: () => boolean): Promise<void> {
  if (isOvertaken()) return;
  let answer = await askForToken(tabsOrganisation());
  // The user is no longer in this tab's organisation, but is in another.
  if (answer.error?.status === 404) answer = await askForToken();
  if (isOvertaken()) return;

  if (answer.token && isSameUser(answer.token)) {
    startSession(answer.token);
  } else if (isUnanswered(answer)) {
    // Losing the network is no reason to lose the session, and with it a half-filled form.
    if (!lastToken()) state.set('unreachable');
  } else if (secondsLeft() <= VALID_ABOVE_SECONDS) {
    endSession(lastToken() || answer.error ? 'expired' : 'absent');
  }
}
