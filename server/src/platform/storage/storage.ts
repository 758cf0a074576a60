import type { Readable } from 'node:stream';

/** Files by key. The server chooses every key; it starts with the organisation's id. */
export interface Storage {
  /** Resolves once the whole file would survive a power cut. Write its row only after that. */
  put(key: string, content: Buffer | AsyncIterable<Buffer>): Promise<void>;
  open(key: string): Promise<Readable>;
  /** Removes a file, or with an organisation's id all of its files. */
  remove(key: string): Promise<void>;
}
