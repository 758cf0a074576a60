/** A small seeded generator (Mulberry32): the only source of chance in the search. */
export class Random {
  private state = 0;

  /** Each `stream` of one seed is a sequence of its own. */
  constructor(seed: number, stream = 0) {
    this.state = Math.imul(seed ^ 0x9e3779b9, 0x85ebca6b) ^ Math.imul(stream, 0xc2b2ae35);
  }

  /** From 0, and below 1. */
  next(): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 4294967296;
  }

  /** A whole number from 0, and below `bound`. */
  below(bound: number): number {
    return (this.next() * bound) | 0;
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }
}
