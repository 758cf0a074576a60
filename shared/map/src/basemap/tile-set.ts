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

/** A region's own tiles, in one PMTiles file. */
export interface Archive {
  url: string;
  bounds: { west: number; south: number; east: number; north: number };
}

export interface TileSources {
  archives: Archive[];
  /** For everywhere else. An address is not fetched until it is needed. */
  world: TileSet | string | null;
}

interface Description {
  tiles?: unknown[];
  maxzoom?: number;
  bounds?: number[];
  data?: { archives?: Archive[]; world_url: string | null };
}

async function fetchDescription(url: string): Promise<[Description, base: string]> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIME_OUT_MS) });
  return [await response.json(), response.url];
}

function toTileSet({ tiles, maxzoom, bounds }: Description, base: string): TileSet {
  const template = tiles?.[0];
  if (typeof template !== 'string') throw new Error(`${base} names no tiles`);
  return {
    // Resolving a relative address escapes the template's braces.
    urlTemplate: new URL(template, base).href.replace(/%7B(\w)%7D/g, '{$1}'),
    maxZoom: maxzoom ?? DEFAULT_MAX_ZOOM,
    bounds: bounds ?? WHOLE_WORLD,
  };
}

/** Reads a TileJSON document. Rejects when it is unreachable, slow or something else. */
export async function fetchTileSet(url: string): Promise<TileSet> {
  return toTileSet(...(await fetchDescription(url)));
}

/** Reads the server's list of regions, or a TileJSON document. */
export async function fetchTileSources(url: string): Promise<TileSources> {
  const [description, base] = await fetchDescription(url);
  const { data } = description;
  return data?.archives
    ? { archives: data.archives, world: data.world_url }
    : { archives: [], world: toTileSet(description, base) };
}
