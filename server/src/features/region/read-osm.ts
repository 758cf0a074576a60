import { type FileHandle, open } from 'node:fs/promises';
import { basename } from 'node:path';
import { OSMTransform } from 'osm-pbf-parser-node';
import { message } from '../../platform/messages';
import { RegionError } from './region-error';

export type OsmTags = Record<string, string>;

export interface OsmNode {
  type: 'node';
  id: number;
  lat: number;
  lon: number;
  tags?: OsmTags;
}

export interface OsmWay {
  type: 'way';
  id: number;
  refs: number[];
  tags?: OsmTags;
}

export interface OsmRelation {
  type: 'relation';
  id: number;
  members: { type: OsmElement['type']; ref: number; role: string }[];
  tags?: OsmTags;
}

export type OsmElement = OsmNode | OsmWay | OsmRelation;

export interface OsmHeader {
  /** In billionths of a degree. */
  bbox?: { left: number; right: number; top: number; bottom: number } | null;
  required_features: string[];
  osmosis_replication_timestamp?: number;
  osmosis_replication_base_url?: string;
}

interface ReadOptions {
  /** The tags to keep: all by default, or those named for each kind of element. */
  withTags?: NonNullable<ConstructorParameters<typeof OSMTransform>[0]>['withTags'];
  onHeader?(header: OsmHeader): void;
  /** The share of the file that has been read, from 0 to 1. */
  onProgress?(share: number): void;
}

/** The format's own limits. */
const MAX_HEADER_BYTES = 64 * 1024;
const MAX_BLOB_BYTES = 32 * 1024 * 1024;
const FIRST_HEADER = Buffer.from('\n\tOSMHeader');

async function readAt(handle: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(length), 0, length, position);
  return buffer.subarray(0, bytesRead);
}

/** Finds `datasize`, field 3, in a block's header. */
function blobSize(header: Buffer): number {
  let position = 0;
  function varint(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = header[position++] ?? 0;
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
  }
  while (position < header.length) {
    const [key, value] = [varint(), varint()];
    if (key === 3 * 8) return value;
    if (key % 8 === 2) position += value;
  }
  return Number.POSITIVE_INFINITY;
}

/**
 * Streams an .osm.pbf file a block at a time: nodes, then ways, then relations. The blocks are framed here, because
 * the parser meets a bad file with an exception that no caller can catch.
 */
export async function* readOsm(file: string, options: ReadOptions = {}): AsyncGenerator<OsmElement[]> {
  const refuse = (cause: 'notPbf' | 'cutOff' | 'damaged', byte = 0) =>
    new RegionError(message(`region.extract.${cause}`, { file: basename(file), byte }));
  const parser = new OSMTransform({ withTags: options.withTags ?? true });
  const handle = await open(file);
  try {
    const { size } = await handle.stat();
    if (!(await readAt(handle, 4, FIRST_HEADER.length)).equals(FIRST_HEADER)) throw refuse('notPbf');
    for (let start = 0; start < size; ) {
      if (start + 4 > size) throw refuse('cutOff');
      const headerBytes = (await readAt(handle, start, 4)).readUInt32BE();
      if (headerBytes > MAX_HEADER_BYTES) throw refuse('damaged', start);
      if (start + 4 + headerBytes > size) throw refuse('cutOff');
      const blobBytes = blobSize(await readAt(handle, start + 4, headerBytes));
      if (blobBytes > MAX_BLOB_BYTES) throw refuse('damaged', start);
      const length = 4 + headerBytes + blobBytes;
      if (start + length > size) throw refuse('cutOff');

      const block = await readAt(handle, start, length);
      try {
        parser.write(block);
      } catch {
        throw refuse('damaged', start);
      }
      const elements = parser.read() ?? [];
      if (start === 0) options.onHeader?.(elements[0]);
      else yield elements;
      start += length;
      options.onProgress?.(start / size);
    }
  } finally {
    await handle.close();
  }
}
