const TIME_OUT_MS = 8000;
/** The OpenMapTiles schema ends here; closer views enlarge these tiles. */
const DEFAULT_MAX_ZOOM = 14;
const WHOLE_WORLD = [-180, -85.051, 180, 85.051];

export interface TileSet {
  urlTemplate: string;
  maxZoom: number;
  /** West, south, east and north. */
  bounds: number[];
}

/** Reads a TileJSON document. Rejects when it is unreachable, slow or something else. */
export async function fetchTileSet(url: string): Promise<TileSet> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIME_OUT_MS) });
  const { tiles, maxzoom, bounds }: { tiles?: unknown[]; maxzoom?: number; bounds?: number[] } =
    await response.json();
  const template = tiles?.[0];
  if (typeof template !== 'string') throw new Error(`${url} names no tiles`);
  return {
    // Resolving a relative address escapes the template's braces.
    urlTemplate: new URL(template, response.url).href.replace(/%7B(\w)%7D/g, '{$1}'),
    maxZoom: maxzoom ?? DEFAULT_MAX_ZOOM,
    bounds: bounds ?? WHOLE_WORLD,
  };
}
