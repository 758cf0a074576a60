import type { LiveEvent, LivePosition } from '@kerbside/domain/live/live-messages';
import { useEffect, useSyncExternalStore } from 'react';
import { useDispatch } from 'react-redux';
import { type ApiDispatch, api, knownTags } from '../api';
import { createObservable } from '../observable';
import { getAccessToken, renewRefusedToken } from '../session/session';
import { batchChanges } from './batch-changes';
import { type ConnectionState, type LiveSocketOptions, openLiveSocket } from './live-socket';

const connection = createObservable<ConnectionState>('connecting');
const listeners = new Set<(event: LiveEvent) => void>();

/** Re-renders when the live socket is lost or back. */
export function useConnectionState(): ConnectionState {
  return useSyncExternalStore(connection.subscribe, connection.get);
}

/** Every event as it arrives, for a screen that patches rows by id. Returns the way to stop. */
export function subscribeToLiveEvents(listener: (event: LiveEvent) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Positions as they arrive, past Redux and React, for a map's source. Returns the way to stop. */
export function subscribeToPositions(listener: (positions: LivePosition[]) => void): () => void {
  return subscribeToLiveEvents((event) => {
    if (event.type === 'positions') listener(event.positions);
  });
}

/**
 * Keeps the cache fresh while mounted. The shell does this for the signed-in user; a public page
 * passes the token of its link.
 */
export function useLiveUpdates(linkToken?: string): void {
  const dispatch = useDispatch<ApiDispatch>();
  useEffect(
    () =>
      startLiveUpdates(
        dispatch,
        linkToken
          ? { caller: 'link', getToken: () => linkToken }
          : { caller: 'user', getToken: getAccessToken, onRefused: renewRefusedToken },
      ),
    [dispatch, linkToken],
  );
}

function startLiveUpdates(
  dispatch: ApiDispatch,
  credential: Pick<LiveSocketOptions, 'caller' | 'getToken' | 'onRefused'>,
) {
  const changes = batchChanges((tags) => dispatch(api.util.invalidateTags(tags)));
  const close = openLiveSocket({
    ...credential,
    onStateChange: connection.set,
    onReady: () => changes.add([...knownTags].map((tag) => ({ tag }))),
    onEvent(event) {
      if (event.type === 'changed' && knownTags.has(event.tag)) changes.add([event]);
      for (const listener of listeners) listener(event);
    },
  });
  return () => {
    close();
    changes.cancel();
    connection.set('connecting');
  };
}
