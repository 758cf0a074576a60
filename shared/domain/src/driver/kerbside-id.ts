/** No 0, O, 1, I, L or U: an ID is read aloud and typed from a cracked screen. */
export const KERBSIDE_ID_ALPHABET = '23456789ABCDEFGHJKMNPQRSTVWXYZ';
export const KERBSIDE_ID_LENGTH = 8;

const SHAPE = new RegExp(`^[${KERBSIDE_ID_ALPHABET}]{${KERBSIDE_ID_LENGTH}}$`);

export function formatKerbsideId(characters: string): string {
  return `${characters.slice(0, 4)}-${characters.slice(4)}`;
}

/** Reads an ID as typed or scanned ("k7m2 9qxd") into its one written form ("K7M2-9QXD"), or null. */
export function readKerbsideId(text: string): string | null {
  const characters = text.replace(/[\s-]/g, '').toUpperCase();
  return SHAPE.test(characters) ? formatKerbsideId(characters) : null;
}

/** What a phone knows of itself before, and apart from, its day. */
export interface DriverDevice {
  kerbside_id: string;
  paired: boolean;
}

/** Where a one-time pairing code opens the driver app. */
export function pairingPath(code: string): string {
  return `/driver/#/pair/${code}`;
}
