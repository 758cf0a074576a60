import { parentPort, workerData } from 'node:worker_threads';
import { type ContactReading, type ContactReadOptions, readContacts } from './read-contacts';

/** Contacts cross as text, in pieces: cloning them all as objects would stall the request loop. */
export interface PackedContacts extends Omit<ContactReading, 'contacts'> {
  pieces: string[];
}

const CONTACTS_PER_PIECE = 1000;

const { bytes, options }: { bytes: Uint8Array; options: ContactReadOptions } = workerData;
const { contacts, ...file } = await readContacts(
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
  options,
);

const pieces: string[] = [];
while (contacts.length > 0) pieces.push(JSON.stringify(contacts.splice(0, CONTACTS_PER_PIECE)));
parentPort?.postMessage({ ...file, pieces } satisfies PackedContacts);
