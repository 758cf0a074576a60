import { type Model, NONE, type VehicleModel } from '../model/model';
import { EARLY, LATE } from '../routes/clock';
import type { Draft } from '../routes/draft';
import { ANY_PRICE, type Pricer } from '../routes/pricer';
import type { Random } from '../routes/random';
import { Route } from '../routes/route';
import type { Cut } from './ruin';
import type { Tour } from './tour';

const MOST_JOBS_OVER = 0.5;
const SHIFT_RANKS = 8;

/**
 * Joins the pieces of routes in another way (2-opt, Or-opt and 2-opt*). Moving a long stretch stop by stop would
 * pass through plans too poor to be accepted; this moves it at once. A change is made only if it raises
 * the price by less than `maxRise`.
 */
export class Reconnect {
  private readonly model: Model;
  private readonly first: Route;
  private readonly second: Route;
  private readonly stops: Int32Array;
  private count = 0;

  constructor(
    private readonly draft: Draft,
    private readonly pricer: Pricer,
    private readonly random: Random,
  ) {
    this.model = draft.model;
    this.first = new Route(this.model, this.model.vehicles[0]!);
    this.second = new Route(this.model, this.model.vehicles[0]!);
    this.stops = new Int32Array(this.model.stopCount);
  }

  /** Reconnects at two cuts of a ruin. The rebuild then mends the seams. */
  atCuts(cutA: Cut, cutB: Cut, maxRise: number): void {
    const a = this.draft.routes[cutA.vehicle]!;
    const b = this.draft.routes[cutB.vehicle]!;
    const afterA = Math.min(cutA.after, a.size);
    const afterB = Math.min(cutB.after, b.size);
    let isBuilt: boolean;
    if (a === b) isBuilt = this.reverse(a, Math.min(afterA, afterB), Math.max(afterA, afterB));
    else if (!this.model.hasWindows && this.random.chance(0.5))
      isBuilt = this.joinHeads(a, afterA, b, afterB);
    else isBuilt = this.swapTails(a, afterA, b, afterB);
    if (isBuilt) this.adopt(a, b, maxRise);
  }

  /** Lets two unlike vehicles swap all that is not frozen, at any price: the rebuild may yet make it pay. */
  exchange(vehicleA: number, vehicleB: number): void {
    const a = this.draft.routes[vehicleA]!;
    const b = this.draft.routes[vehicleB]!;
    if (a.vehicle.kind === b.vehicle.kind) return;
    if (this.swapTails(a, a.vehicle.frozenCount, b, b.vehicle.frozenCount)) this.adopt(a, b, ANY_PRICE);
  }

  /** Gives a route the order of a tour that was loaded from it. */
  reorder(route: Route, tour: Tour, maxRise: number): boolean {
    const { frozenCount } = route.vehicle;
    this.append(route, 1, frozenCount);
    this.append(tour, 1, route.size - frozenCount);
    return this.build(this.first, route) && this.adopt(route, route, maxRise);
  }

  /** Tries to make two stops consecutive. Most tries end at a check of the two legs that would change. */
  link(from: number, to: number, maxRise: number): boolean {
    const { draft } = this;
    const { nodeCount, taskOf } = this.model;
    if (draft.vehicleOf[from] === NONE || draft.vehicleOf[to] === NONE) return false;
    if (taskOf[from] === NONE || taskOf[to] === NONE) return false;
    const a = draft.routes[draft.vehicleOf[from]!]!;
    const b = draft.routes[draft.vehicleOf[to]!]!;
    const afterA = draft.positionOf(from);
    const afterB = draft.positionOf(to) - 1;
    if (a === b) return this.linkWithin(a, afterA, afterB + 1, maxRise) && this.adopt(a, a, maxRise);
    const { cost } = a.vehicle;
    const newLegs = cost[from * nodeCount + to]! + cost[b.nodes[afterB]! * nodeCount + a.nodes[afterA + 1]!]!;
    if (newLegs - a.legCost[afterA]! - b.legCost[afterB]! >= maxRise) return false;
    return this.swapTails(a, afterA, b, afterB) && this.adopt(a, b, maxRise);
  }

  /** Joins two positions of one route by turning round the stretch between them, or by moving a stretch. */
  private linkWithin(route: Route, from: number, to: number, maxRise: number): boolean {
    if (to === from + 1) return false;
    const { nodes, legCost, vehicle } = route;
    const { nodeCount, companions, neighbourCount, stopCount } = this.model;
    const leg = (a: number, b: number) => vehicle.cost[nodes[a]! * nodeCount + nodes[b]!]!;
    const opening = leg(from, to) - legCost[from]!;
    if (to !== from - 1 && opening + leg(from + 1, to + 1) - legCost[to]! < maxRise) {
      return this.reverse(route, Math.min(from, to), Math.max(from, to));
    }

    // The stop before `to` needs a new successor, and the one before that takes what followed `from`.
    const second = to - 1;
    if (opening >= maxRise || nodes[second]! >= stopCount || second < vehicle.frozenCount) return false;
    for (let rank = 1; rank < Math.min(neighbourCount, SHIFT_RANKS); rank++) {
      const successor = companions[nodes[second]! * neighbourCount + rank]!;
      if (this.draft.vehicleOf[successor] !== vehicle.index) continue;
      const third = this.draft.positionOf(successor) - 1;
      const isInTurn = from < second ? third > second || third < from : third > second && third < from;
      if (!isInTurn || third < vehicle.frozenCount) continue;
      const closing = leg(second, third + 1) - legCost[second]! + leg(third, from + 1) - legCost[third]!;
      if (opening + closing < maxRise) return this.swapStretches(route, from, second, third);
    }
    return false;
  }

  /** Swaps the two stretches that lie between three cuts, which may be given in any order. */
  private swapStretches(route: Route, a: number, b: number, c: number): boolean {
    const low = Math.min(a, b, c);
    const high = Math.max(a, b, c);
    const middle = a + b + c - low - high;
    this.append(route, 1, low);
    this.append(route, middle + 1, high);
    this.append(route, low + 1, middle);
    this.append(route, high + 1, route.size);
    return this.build(this.first, route);
  }

  /** Whether the head of `a` is done soon enough for the tail of `b`. */
  private isInTime(a: Route, afterA: number, b: Route, afterB: number): boolean {
    if (!this.model.hasWindows || afterB === b.size || afterA === a.vehicle.frozenCount) return true;
    const drive = a.vehicle.time[a.nodes[afterA]! * this.model.nodeCount + b.nodes[afterB + 1]!]!;
    return a.heads[a.headAt(afterA) + EARLY]! + drive <= b.tails[b.tailAt(afterB + 1) + LATE]!;
  }

  private adopt(a: Route, b: Route, maxRise: number): boolean {
    const { pricer, first, second } = this;
    const secondRise = a === b ? 0 : pricer.priceOf(second) - pricer.priceOf(b);
    if (pricer.priceOf(first) - pricer.priceOf(a) + secondRise >= maxRise) return false;
    this.draft.replace(first);
    if (a !== b) this.draft.replace(second);
    return true;
  }

  private reverse(route: Route, from: number, to: number): boolean {
    this.append(route, 1, from);
    this.appendBackwards(route, from + 1, to);
    this.append(route, to + 1, route.size);
    return this.build(this.first, route);
  }

  private swapTails(a: Route, afterA: number, b: Route, afterB: number): boolean {
    if (!this.isInTime(a, afterA, b, afterB) || !this.isInTime(b, afterB, a, afterA)) return false;
    this.append(a, 1, afterA);
    this.append(b, afterB + 1, b.size);
    if (!this.build(this.first, a)) return false;
    this.append(b, 1, afterB);
    this.append(a, afterA + 1, a.size);
    return this.build(this.second, b);
  }

  /** One route takes both heads and the other both tails, which suits routes that run in opposite senses. */
  private joinHeads(a: Route, afterA: number, b: Route, afterB: number): boolean {
    if (b.vehicle.frozenCount > 0) return false;
    this.append(a, 1, afterA);
    this.appendBackwards(b, 1, afterB);
    if (!this.build(this.first, a)) return false;
    this.appendBackwards(a, afterA + 1, a.size);
    this.append(b, afterB + 1, b.size);
    return this.build(this.second, b);
  }

  private append({ nodes }: Route | Tour, from: number, to: number): void {
    for (let position = from; position <= to; position++) this.stops[this.count++] = nodes[position]!;
  }

  private appendBackwards({ nodes }: Route, from: number, to: number): void {
    for (let position = to; position >= from; position--) this.stops[this.count++] = nodes[position]!;
  }

  /** Gives the gathered stops to the vehicle of `owner`, unless that breaks a rule that has no price. */
  private build(target: Route, { vehicle }: Route): boolean {
    const { stops, count } = this;
    const { eligible, kindCount, taskOf, dropOf } = this.model;
    this.count = 0;
    if (count > vehicle.maxStops || this.isFarOverloaded(vehicle, count)) return false;
    for (let i = 0; i < count; i++) {
      const stop = stops[i]!;
      if (eligible[stop * kindCount + vehicle.kind] === 0) return false;
      const task = taskOf[stop]!;
      if (task === NONE || dropOf[task] === NONE) continue;
      const isPaired = task === stop ? this.holds(dropOf[task]!, i, count) : this.holds(task, 0, i);
      if (!isPaired) return false;
    }
    target.assign(vehicle, stops, count);
    return target.isDrivable;
  }

  /** Spares timing a route whose load alone would cost too much. */
  private isFarOverloaded({ capacity }: VehicleModel, count: number): boolean {
    const { dimensionCount, startLoad, loadScale } = this.model;
    for (let d = 0; d < dimensionCount; d++) {
      let load = 0;
      for (let i = 0; i < count; i++) load += startLoad[this.stops[i]! * dimensionCount + d]!;
      if ((load - capacity[d]!) * loadScale[d]! > MOST_JOBS_OVER) return true;
    }
    return false;
  }

  private holds(stop: number, from: number, to: number): boolean {
    for (let i = from; i < to; i++) if (this.stops[i] === stop) return true;
    return false;
  }
}
