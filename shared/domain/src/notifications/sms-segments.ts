const ONE_UNIT = /[\n\r -Z_a-z¡£¤¥§¿ÄÅÆÇÉÑÖØÜßàäåæèéìñòöøùüΓΔΘΛΞΠΣΦΨΩ]/;
const TWO_UNITS = /[\f[\\\]^{|}~€]/;

const CAPACITY = { gsm7: { alone: 160, split: 153 }, ucs2: { alone: 70, split: 67 } };

/** A longer text is not sent: gateways differ beyond it, and each segment is paid for. */
export const MAX_SMS_SEGMENTS = 10;

interface SegmentCount {
  encoding: keyof typeof CAPACITY;
  units: number;
  segments: number;
  /** Units that still fit in the last segment. */
  room: number;
  /** The characters that force UCS-2, each once. */
  outsideGsm: string[];
}

export function countSegments(text: string): SegmentCount {
  const characters = [...text];
  const outsideGsm = [...new Set(characters)].filter((one) => !ONE_UNIT.test(one) && !TWO_UNITS.test(one));
  const encoding = outsideGsm.length > 0 ? 'ucs2' : 'gsm7';
  const sizes = characters.map((one) => (encoding === 'gsm7' && TWO_UNITS.test(one) ? 2 : one.length));
  const units = sizes.reduce((sum, size) => sum + size, 0);
  const { alone, split } = CAPACITY[encoding];
  if (units <= alone) return { encoding, units, segments: Math.sign(units), room: alone - units, outsideGsm };

  // A character of two units never straddles segments.
  let [segments, room] = [1, split];
  for (const size of sizes) {
    if (size > room) [segments, room] = [segments + 1, split];
    room -= size;
  }
  return { encoding, units, segments, room, outsideGsm };
}
