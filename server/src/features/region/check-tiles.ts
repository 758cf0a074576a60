import { open } from 'node:fs/promises';
import { basename } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { message } from '../../platform/messages';
import type { Bounds, RegionManifest } from './installed-regions';
import { RegionError } from './region-error';

const HEADER_BYTES = 127;
const MAGIC = Buffer.from('PMTiles\x03');
const GZIP = 2;
const VECTOR_TILES = 1;
const MAX_INDEX_BYTES = 50_000_000;

export type TileCover = NonNullable<RegionManifest['tiles']>;

export const overlap = (a: Bounds, b: Bounds): boolean =>
  a.west <= b.east && b.west <= a.east && a.south <= b.north && b.south <= a.north;

export function refuseTiles(
  file: string,
  cause: 'notPmtiles' | 'cutOff' | 'damaged' | 'notVector' | 'compression' | 'schema' | 'elsewhere',
  params: Record<string, number> = {},
): RegionError {
  return new RegionError(message(`region.tiles.${cause}`, { file: basename(file), ...params }));
}

/** Refuses an archive that our style could not draw, and says what a good one covers. */
export async function checkTiles(file: string): Promise<TileCover> {
  const handle = await open(file);
  try {
    const { size } = await handle.stat();
    const readAt = async (start: number, length: number) =>
      (await handle.read(Buffer.alloc(length), 0, length, start)).buffer;
    const header = await readAt(0, HEADER_BYTES);
    if (!header.subarray(0, MAGIC.length).equals(MAGIC)) throw refuseTiles(file, 'notPmtiles');

    const section = (at: number) => ({
      start: Number(header.readBigUInt64LE(at)),
      length: Number(header.readBigUInt64LE(at + 8)),
    });
    const [root, metadata, leaves, tiles] = [section(8), section(24), section(40), section(56)] as const;
    const ends = [root, metadata, leaves, tiles].map(({ start, length }) => start + length);
    const expected = Math.max(HEADER_BYTES, ...ends);
    if (size < expected) throw refuseTiles(file, 'cutOff', { size, expected });
    if (header[99] !== VECTOR_TILES) throw refuseTiles(file, 'notVector');
    if (header.subarray(97, 99).some((kind) => kind > GZIP)) throw refuseTiles(file, 'compression');

    async function readSection({ start, length }: typeof root): Promise<string> {
      try {
        const bytes = await readAt(start, Math.min(length, MAX_INDEX_BYTES));
        return String(header[97] === GZIP ? gunzipSync(bytes, { maxOutputLength: MAX_INDEX_BYTES }) : bytes);
      } catch {
        throw refuseTiles(file, 'damaged');
      }
    }
    await readSection(root);
    // Some writers keep the list of layers as JSON within the JSON.
    const described = (await readSection(metadata)).replaceAll('\\', '');
    if (described.includes('"vector_layers"') && !described.includes('"transportation"'))
      throw refuseTiles(file, 'schema');

    const degrees = (at: number) => header.readInt32LE(at) / 1e7;
    return {
      bounds: { west: degrees(102), south: degrees(106), east: degrees(110), north: degrees(114) },
      minZoom: header.readUInt8(100),
      maxZoom: header.readUInt8(101),
    };
  } finally {
    await handle.close();
  }
}
