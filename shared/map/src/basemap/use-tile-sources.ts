import { useCallback, useEffect, useState } from 'react';
import { fetchTileSources, type TileSources } from './tile-set';

const NO_TILES: TileSources = { archives: [], world: null };

/** Undefined until they are known. `reread` finds the new archive of a region that was replaced meanwhile. */
export function useTileSources(url: string | null | undefined) {
  const [sources, setSources] = useState<TileSources>();

  const reread = useCallback(async () => {
    if (url === undefined) return;
    const found = url === null ? NO_TILES : await fetchTileSources(url).catch(() => null);
    setSources((known) =>
      !found || JSON.stringify(found) === JSON.stringify(known) ? (known ?? NO_TILES) : found,
    );
  }, [url]);

  useEffect(() => {
    void reread();
    window.addEventListener('online', reread);
    return () => window.removeEventListener('online', reread);
  }, [reread]);

  return { sources, reread };
}
