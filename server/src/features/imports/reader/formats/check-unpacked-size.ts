import { inflateRawSync } from 'node:zlib';
import { MAX_UNPACKED_MEGABYTES } from '@kerbside/domain/imports/import-limits';
import { UnreadableFile } from '../message';

const END_OF_DIRECTORY = Buffer.from('PK\x05\x06', 'latin1');
const DEFLATED = 8;

/** Unpacks each entry under a cap and throws it away, as the sizes that an archive declares can be false. */
export function checkUnpackedSize(zip: Buffer): void {
  const end = zip.lastIndexOf(END_OF_DIRECTORY);
  if (end < 0) throw new UnreadableFile('damaged');
  let allowance = MAX_UNPACKED_MEGABYTES * 1_000_000;
  let entry = zip.readUInt32LE(end + 16);

  for (let left = zip.readUInt16LE(end + 8); left > 0; left -= 1) {
    const header = zip.readUInt32LE(entry + 42);
    const data = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    if (zip.readUInt16LE(header + 8) === DEFLATED) allowance -= inflatedBytes(zip.subarray(data), allowance);
    if (allowance <= 0) throw new UnreadableFile('unpacksTooLarge', { limit: MAX_UNPACKED_MEGABYTES });
    entry += 46 + zip.readUInt16LE(entry + 28) + zip.readUInt16LE(entry + 30) + zip.readUInt16LE(entry + 32);
  }
}

function inflatedBytes(data: Buffer, allowance: number): number {
  try {
    return inflateRawSync(data, { maxOutputLength: allowance, chunkSize: 256 * 1024 }).length;
  } catch (error) {
    if (error instanceof RangeError) return Number.POSITIVE_INFINITY;
    throw error;
  }
}
