import type { TokenRequest } from 'ably';
import { type ApiDispatch, api } from '../api';
import type { AblyConnectionOptions } from './ably-connection';

const RETRY_MS = 10_000;

const ablyApi = api.injectEndpoints({
  endpoints: (build) => ({
    // A mutation, because a token request works once and must never be cached.
    ablyTokenRequest: build.mutation<TokenRequest, void>({ query: () => ({ url: '/profile/ably_auth/' }) }),
  }),
});

/** Fetches Ably's SDK, which only those who use it pay for, and connects. Returns the way to stop. */
export function openAbly(
  dispatch: ApiDispatch,
  options: Omit<AblyConnectionOptions, 'requestToken'>,
): () => void {
  const requestToken = () =>
    dispatch(ablyApi.endpoints.ablyTokenRequest.initiate(undefined, { track: false })).unwrap();
  let isClosed = false;
  let close = () => {};

  async function open() {
    try {
      const { openAblyConnection } = await import('./ably-connection');
      if (!isClosed) close = openAblyConnection({ ...options, requestToken });
    } catch {
      if (isClosed) return;
      options.onStateChange?.('lost');
      setTimeout(open, RETRY_MS);
    }
  }

  void open();
  return () => {
    isClosed = true;
    close();
  };
}
