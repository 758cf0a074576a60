import { basename } from 'node:path';
import { message } from '../../platform/messages';
import type { Bounds } from './installed-regions';
import { type OsmHeader, readOsm } from './read-osm';
import { RegionError } from './region-error';

const KNOWN_FEATURES = ['OsmSchema-V0.6', 'DenseNodes'];
const ORDER = { node: 0, way: 1, relation: 2 };
/** Osmium and Osmosis close a block at this many elements, so a whole file all but never ends on such a block. */
const FULL_BLOCK = 8000;

interface CheckOptions {
  /** Passes over the signs of a cut that a whole file can also show. */
  assumeWhole?: boolean;
  onProgress(share: number): void;
}

/** Reads the whole extract, and refuses one that is damaged, cut off or of no use. The format has no end mark. */
export async function checkExtract(file: string, { assumeWhole, onProgress }: CheckOptions) {
  type Cause = 'unsupported' | 'unsorted' | 'noWays' | 'endsEarly' | 'noRelations' | 'noRoads';
  const refuse = (cause: Cause, feature = '') =>
    new RegionError(message(`region.extract.${cause}`, { file: basename(file), feature }));
  let header: OsmHeader = { required_features: [] };
  function onHeader(found: OsmHeader): void {
    header = found;
    const unknown = found.required_features.find((feature) => !KNOWN_FEATURES.includes(feature));
    if (unknown) throw refuse('unsupported', unknown);
  }

  const spread: Bounds = { west: 180, south: 90, east: -180, north: -90 };
  let [lastKind, lastId, lastBlockSize, hasRoads] = [ORDER.node, Number.NEGATIVE_INFINITY, 0, false];
  const withTags = { node: false, way: ['highway'], relation: false };
  for await (const block of readOsm(file, { withTags, onHeader, onProgress })) {
    for (const element of block) {
      const kind = ORDER[element.type];
      if (kind < lastKind || (kind === lastKind && element.id < lastId)) throw refuse('unsorted');
      lastKind = kind;
      lastId = element.id;
      if (element.type === 'way') hasRoads ||= Boolean(element.tags);
      if (element.type !== 'node') continue;
      spread.west = Math.min(spread.west, element.lon);
      spread.east = Math.max(spread.east, element.lon);
      spread.south = Math.min(spread.south, element.lat);
      spread.north = Math.max(spread.north, element.lat);
    }
    lastBlockSize = block.length;
  }

  const { bbox, osmosis_replication_timestamp: stamp, osmosis_replication_base_url: publisher } = header;
  if (lastKind === ORDER.node) throw refuse('noWays');
  if (!assumeWhole && lastBlockSize === FULL_BLOCK) throw refuse('endsEarly');
  // A filtered or hand-made file may have no relations, but one from a publisher always has.
  if (!assumeWhole && lastKind === ORDER.way && publisher) throw refuse('noRelations');
  if (!hasRoads) throw refuse('noRoads');

  // Ferries and borders put nodes far outside the area that an extract was cut to.
  const isUsable = bbox && bbox.left < bbox.right && bbox.bottom < bbox.top;
  return {
    bounds: isUsable
      ? { west: bbox.left / 1e9, south: bbox.bottom / 1e9, east: bbox.right / 1e9, north: bbox.top / 1e9 }
      : spread,
    dataDate: stamp ? new Date(stamp * 1000).toISOString().slice(0, 10) : null,
  };
}
