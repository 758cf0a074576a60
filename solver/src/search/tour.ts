import type { Model } from '../model/model';
import type { Random } from '../routes/random';
import type { Route } from '../routes/route';

const RANKS = 8;
const LONGEST_KICKED_STRETCH = 30;
const ABSENT = -1;

/**
 * Shortens one route by driving cost alone: a double-bridge kick, then 2-opt and Or-opt moves around the
 * changed legs until none gains. Where no rule depends on the order, this finds in milliseconds what ruin
 * and recreate needs seconds for. Leg i runs from `nodes[i]`; the first and last node never move.
 */
export class Tour {
  readonly nodes: Int32Array;
  private last = 0;
  private cost: Int32Array;
  private readonly positions: Int32Array;
  /** Up to each position: what driving the legs backwards would add. */
  private readonly againstFlow: Float64Array;
  private readonly before: Int32Array;
  private readonly spare: Int32Array;
  private readonly unsettled: number[] = [];

  constructor(
    private readonly model: Model,
    private readonly random: Random,
  ) {
    this.cost = model.vehicles[0]!.cost;
    this.nodes = new Int32Array(model.stopCount + 2);
    this.before = new Int32Array(model.stopCount + 2);
    this.spare = new Int32Array(model.stopCount + 2);
    this.againstFlow = new Float64Array(model.stopCount + 2);
    this.positions = new Int32Array(model.nodeCount);
  }

  /** Takes the part of a route that is not frozen, which must have at least three stops. */
  load({ nodes, size, vehicle }: Route): void {
    this.cost = vehicle.cost;
    this.last = size + 1 - vehicle.frozenCount;
    this.nodes.set(nodes.subarray(vehicle.frozenCount, size + 2));
    this.positions.fill(ABSENT);
    this.renumber(1);
  }

  /** Keeps the result if it is longer by less than `allowance`. Returns whether the length changed. */
  kick(allowance: number): boolean {
    const { random, last, nodes, unsettled } = this;
    this.before.set(nodes);
    const longest = Math.min(LONGEST_KICKED_STRETCH, Math.floor((last - 1) / 3));
    const first = 1 + random.below(longest);
    const second = 1 + random.below(longest);
    const third = 1 + random.below(longest);
    const a = random.below(last - first - second - third);
    let rise = this.swap(a, a + first, a + first + second);
    rise += this.swap(a, a + first + second, a + first + second + third);
    while (unsettled.length > 0) {
      const node = unsettled.pop()!;
      if (this.positions[node] !== ABSENT) rise += this.improveAt(this.positions[node]!);
    }
    if (rise < allowance) return rise !== 0;
    nodes.set(this.before);
    this.renumber(1);
    return false;
  }

  private leg(from: number, to: number): number {
    return this.cost[this.nodes[from]! * this.model.nodeCount + this.nodes[to]!]!;
  }

  /** The position of a stop's neighbour. Rank 0 stands for the route's end, which is near any stop if open. */
  private near(position: number, rank: number): number {
    const { neighbours, neighbourCount } = this.model;
    if (rank === 0) return this.last;
    return rank < neighbourCount
      ? this.positions[neighbours[this.nodes[position]! * neighbourCount + rank]!]!
      : ABSENT;
  }

  /** Makes the first gainful move that gives the stop at `a` a nearer partner. Returns the change in length. */
  private improveAt(a: number): number {
    for (let rank = 0; rank < RANKS; rank++) {
      const to = this.near(a, rank);
      if (to === ABSENT) continue;
      if (to < this.last && this.reversalRise(a, to) < 0) return this.reverse(a, to);
      if (this.reversalRise(a - 1, to - 1) < 0) return this.reverse(a - 1, to - 1);
      const opening = this.leg(a, to) - this.leg(a, a + 1);
      const b = to - 1;
      if (opening >= 0 || b === 0) continue;
      for (let next = 0; next < RANKS; next++) {
        const c = this.near(b, next) - 1;
        if (c < 0 || !(a < b ? c > b || c < a : c > b && c < a)) continue;
        if (opening + this.leg(b, c + 1) - this.leg(b, to) + this.leg(c, a + 1) - this.leg(c, c + 1) >= 0)
          continue;
        const low = Math.min(a, b, c);
        const high = Math.max(a, b, c);
        return this.swap(low, a + b + c - low - high, high);
      }
    }
    return 0;
  }

  private reversalRise(legA: number, legB: number): number {
    const a = Math.min(legA, legB);
    const b = Math.max(legA, legB);
    if (b - a < 2) return 0;
    const ends = this.leg(a, b) + this.leg(a + 1, b + 1) - this.leg(a, a + 1) - this.leg(b, b + 1);
    return ends + this.againstFlow[b]! - this.againstFlow[a + 1]!;
  }

  /** Turns round the stops between two legs. */
  private reverse(legA: number, legB: number): number {
    const { nodes } = this;
    const rise = this.reversalRise(legA, legB);
    this.unsettled.push(nodes[legA]!, nodes[legA + 1]!, nodes[legB]!, nodes[legB + 1]!);
    const first = Math.min(legA, legB) + 1;
    nodes.subarray(first, Math.max(legA, legB) + 1).reverse();
    this.renumber(first);
    return rise;
  }

  /** Swaps the two stretches between three legs in rising order. */
  private swap(a: number, b: number, c: number): number {
    const { nodes, spare } = this;
    const added = this.leg(a, b + 1) + this.leg(c, a + 1) + this.leg(b, c + 1);
    const rise = added - this.leg(a, a + 1) - this.leg(b, b + 1) - this.leg(c, c + 1);
    this.unsettled.push(nodes[a]!, nodes[a + 1]!, nodes[b]!, nodes[b + 1]!, nodes[c]!, nodes[c + 1]!);
    for (let i = 0; i < c - a; i++) spare[i] = nodes[i < c - b ? b + 1 + i : a + 1 + i - (c - b)]!;
    for (let i = 0; i < c - a; i++) nodes[a + 1 + i] = spare[i]!;
    this.renumber(a + 1);
    return rise;
  }

  private renumber(first: number): void {
    const { nodes, positions, againstFlow, last } = this;
    for (let at = first; at < last; at++) {
      positions[nodes[at]!] = at;
      againstFlow[at] = at === 1 ? 0 : againstFlow[at - 1]! + this.leg(at, at - 1) - this.leg(at - 1, at);
    }
  }
}
