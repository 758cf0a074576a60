import { apiUrl, useConnectionState } from '@kerbside/api';
import {
  REMOTE_FILE_TIMEOUT_MS,
  type RemoteCatalogue,
  type RemoteManifest,
} from '@kerbside/domain/remotes/feature-manifest';
import { createContext, useCallback, useEffect, useRef, useState } from 'react';

export interface Catalogue {
  remotes: RemoteManifest[];
  /** True while no attempt has succeeded. */
  hasFailed: boolean;
  /** Resolves to the newest list, or to undefined when it cannot be had. */
  reload(): Promise<RemoteManifest[] | undefined>;
}

export const CatalogueContext = createContext<Catalogue>({
  remotes: [],
  hasFailed: false,
  reload: async () => undefined,
});

async function fetchRemotes(): Promise<RemoteManifest[] | undefined> {
  try {
    const response = await fetch(apiUrl('/remotes.json'), {
      cache: 'no-store',
      signal: AbortSignal.timeout(REMOTE_FILE_TIMEOUT_MS),
    });
    if (!response.ok) return undefined;
    const { remotes, refused }: RemoteCatalogue = await response.json();
    for (const { name, reason } of refused) console.error(`The remote ${name} was refused: ${reason}`);
    return remotes;
  } catch {
    return undefined;
  }
}

/** Null until the first attempt is over. A later failure keeps the last good list. */
export function useCatalogueRequest(): Catalogue | null {
  const [catalogue, setCatalogue] = useState<Catalogue | null>(null);
  const reload = useCallback(async () => {
    const remotes = await fetchRemotes();
    setCatalogue((last) => {
      if (!remotes) return last ?? { remotes: [], hasFailed: true, reload };
      const isSame = last?.hasFailed === false && JSON.stringify(last.remotes) === JSON.stringify(remotes);
      return isSame ? last : { remotes, hasFailed: false, reload };
    });
    return remotes;
  }, []);

  // A server that was away may have come back with other releases.
  const connection = useConnectionState();
  const isStale = useRef(true);
  useEffect(() => {
    if (connection !== 'lost' && isStale.current) void reload();
    isStale.current = connection === 'lost';
  }, [connection, reload]);

  // A tab stays open all day, and should meet new menu entries and the newest release of what it has yet to load.
  useEffect(() => {
    addEventListener('focus', reload);
    return () => removeEventListener('focus', reload);
  }, [reload]);

  return catalogue;
}
