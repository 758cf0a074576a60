import { createHash } from 'node:crypto';

export type Random = ReturnType<typeof createRandom>;

/** The same seed gives the same values in the same order (Mulberry32). */
export function createRandom(seed: string) {
  let state = createHash('sha256').update(seed).digest().readInt32BE();

  function fraction(): number {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  const between = (least: number, most: number) => least + Math.floor(fraction() * (most - least + 1));
  return {
    fraction,
    /** A whole number, with both ends included. */
    between,
    chance: (probability: number) => fraction() < probability,
    pick: <Choice>(choices: readonly Choice[]) => choices[between(0, choices.length - 1)] as Choice,
  };
}
