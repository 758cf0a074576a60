import { deflateRawSync, inflateRawSync } from 'node:zlib';

/** A batch travels and waits as packed JSON: as objects, a large file's would stall the request loop. */
export function pack(entries: unknown[]): Buffer {
  return deflateRawSync(JSON.stringify(entries), { level: 1 });
}

export function unpack<Entry>(content: Uint8Array): Entry[] {
  return JSON.parse(inflateRawSync(content, { chunkSize: 256 * 1024 }).toString());
}

/** Bytes that have crossed to another thread are no longer a Buffer. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
