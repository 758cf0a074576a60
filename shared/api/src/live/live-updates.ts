import type { LiveEvent, LivePosition } from '@kerbside/domain/live/live-messages';
import { useEffect, useSyncExternalStore } from 'react';
import { useDispatch } from 'react-redux';
import { type ApiDispatch, api, knownTags } from '../api';
import { createObservable } from '../observable';
import { getAccessToken, renewRefusedToken } from '../session/session';
import { batchChanges } from './batch-changes';
import { type ConnectionState, type LiveSocketOptions, openLiveSocket } from './live-socket';
import { openAbly } from './open-ably';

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

interface LiveSource {
  /** For a public page; without it, the updates are the signed-in user's. */
  linkToken?: string;
  /** From the profile, where Ably carries the user's updates. */
  ablyUrl?: string | null;
}

type Handlers = Pick<LiveSocketOptions, 'onEvent' | 'onReady' | 'onStateChange'>;

/** Keeps the cache fresh while mounted. The shell does this for the signed-in user. */
export function useLiveUpdates({ linkToken, ablyUrl }: LiveSource = {}): void {
  const dispatch = useDispatch<ApiDispatch>();
  useEffect(() => {
    return startLiveUpdates(dispatch, (handlers) => {
      if (ablyUrl) return openAbly(dispatch, { ...handlers, url: ablyUrl });
      if (linkToken) return openLiveSocket({ ...handlers, caller: 'link', getToken: () => linkToken });
      return openLiveSocket({
        ...handlers,
        caller: 'user',
        getToken: getAccessToken,
        onRefused: renewRefusedToken,
      });
    });
  }, [dispatch, linkToken, ablyUrl]);
}

function startLiveUpdates(dispatch: ApiDispatch, open: (handlers: Handlers) => () => void) {
  const changes = batchChanges((tags) => dispatch(api.util.invalidateTags(tags)));
  const close = open({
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
