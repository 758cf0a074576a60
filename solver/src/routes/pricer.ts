import { type Model, NONE } from '../model/model';
import { positive } from '../model/positive';
import { balanceCost, balanceSlope } from '../problem/balance';
import { UNREACHABLE } from '../problem/problem';
import { extendHead, joinExcess, LABEL_SIZE, WARP } from './clock';
import type { Random } from './random';
import { Route } from './route';

/** A weight on excess that puts the slightest breach of a rule above `ANY_PRICE`. */
export const STRICT = 1e40;
/** Above the price of every insertion that keeps the rules. */
export const ANY_PRICE = 1e20;

const BLINK_RATE = 0.01;

/**
 * Finds the cheapest place for a task among the routes that it is shown. A price is the added cost plus the
 * weighted excess that is added. Detours are compared first, since most places fail on that alone.
 */
export class Pricer {
  loadWeight = STRICT;
  timeWeight = STRICT;
  /** Taken off the price of each route in use. */
  routeBonus = 0;
  /** When set, a few places are overlooked at random, which varies the result of a greedy rebuild. */
  blinks: Random | undefined = undefined;

  /** The best place so far: its vehicle or `NONE`, and the present positions that the stops would follow. */
  price = ANY_PRICE;
  vehicle = NONE;
  after = 0;
  dropAfter = 0;

  private task = 0;
  private countsBreaks = false;
  private readonly trial: Route;
  private readonly labels = new Float64Array(2 * LABEL_SIZE);
  private readonly peaks: Float64Array;
  private readonly leastDropDetour: Float64Array;

  constructor(private readonly model: Model) {
    this.trial = new Route(model, model.vehicles[0]!);
    this.peaks = new Float64Array(model.dimensionCount);
    this.leastDropDetour = new Float64Array(model.stopCount + 2);
  }

  priceOf(route: Route): number {
    if (route.size === 0) return 0;
    return (
      route.cost - this.routeBonus + this.loadWeight * route.load.excess + this.timeWeight * route.timeExcess
    );
  }

  /** Starts a search for a place that costs less than `limit`. */
  begin(task: number, limit: number): void {
    this.task = task;
    this.price = limit;
    this.vehicle = NONE;
  }

  consider(route: Route): void {
    const { model, task } = this;
    if (model.eligible[task * model.kindCount + route.vehicle.kind] === 0) return;
    if (route.vehicle.breakDuration > 0 && route.vehicle.isTimed) this.scanAroundBreak(route);
    else this.scan(route);
  }

  /** Placing a break takes a pass over the route, so it is left out unless it spoils the best place. */
  private scanAroundBreak(route: Route): void {
    const { price, vehicle, after, dropAfter } = this;
    this.scan(route);
    if (this.price === price || this.excessWithBreak(route, this.after, this.dropAfter) === 0) return;
    this.keep(price, vehicle, after, dropAfter);
    this.countsBreaks = true;
    this.scan(route);
    this.countsBreaks = false;
  }

  private scan(route: Route): void {
    if (this.model.dropOf[this.task] === NONE) this.scanForStop(route);
    else this.scanForPair(route);
  }

  private scanForStop(route: Route): void {
    const { model, task: stop } = this;
    const { vehicle, size, nodes, legCost } = route;
    if (size >= vehicle.maxStops) return;
    const leastWork = route.work + model.service[stop]!;
    let floor = this.overhead(route, leastWork);
    const overload = route.load.startExcessWith(vehicle, stop) - route.load.excess;
    if (overload > 0) floor += this.loadWeight * overload;
    if (floor > 0 && floor >= this.price) return;

    const { cost, costInto } = vehicle;
    const row = stop * model.nodeCount;
    // Where a detour is in seconds, it also lengthens the day, and the balance term charges for that.
    const worth = cost === vehicle.time ? 1 / (1 + balanceSlope(model.balance, leastWork)) : 1;
    let limit = (this.price - floor) * worth;
    let first = vehicle.frozenCount;
    let last = size;
    if (model.hasWindows && vehicle.isTimed) {
      // No place before a stop that closes too early, or after one that opens too late, can win.
      const { opens, closes } = model;
      const slack = Math.max(0, (this.price - floor) / this.timeWeight) + route.timeExcess;
      const ready = opens[stop]! + model.service[stop]! - slack;
      const due = closes[stop]! + slack;
      for (let position = first + 1; position <= last; position++) {
        const node = nodes[position]!;
        if (opens[node]! > due) last = position - 1;
        else if (closes[node]! < ready) first = position;
      }
    }
    for (let after = first; after <= last; after++) {
      const detour = costInto[row + nodes[after]!]! + cost[row + nodes[after + 1]!]! - legCost[after]!;
      if (detour >= limit) continue;
      this.priceStop(route, after, detour, overload);
      limit = (this.price - floor) * worth;
    }
  }

  private priceStop(route: Route, after: number, detour: number, startOverload: number): void {
    const { model, task: stop, labels } = this;
    const { vehicle, nodes, load } = route;
    const row = stop * model.nodeCount;
    const driveIn = vehicle.timeInto[row + nodes[after]!]!;
    const driveOut = vehicle.time[row + nodes[after + 1]!]!;
    if (driveIn >= UNREACHABLE || driveOut >= UNREACHABLE) return;
    const service = model.service[stop]!;
    if (model.hasWindows && vehicle.isTimed) {
      const lateHere = model.opens[nodes[after]!]! + driveIn - model.closes[stop]!;
      const lateNext = model.opens[stop]! + service + driveOut - model.closes[nodes[after + 1]!]!;
      const added = positive(lateHere) + positive(lateNext) - route.timeExcess;
      if (added > 0 && detour + this.timeWeight * added >= this.price) return;
    }
    const work = route.work + driveIn + service + driveOut - route.legTime[after]!;
    const overload = model.loadRises ? load.excessWith(vehicle, stop, after) - load.excess : startOverload;
    const price = detour + this.overhead(route, work) + this.loadWeight * overload;
    if (price >= this.price) return;
    let excess = 0;
    if (vehicle.isTimed) {
      const head = route.headAt(after);
      extendHead(route.heads, head, labels, 0, driveIn, model.opens[stop]!, model.closes[stop]!, service);
      excess = joinExcess(vehicle, labels, 0, driveOut, route.tails, route.tailAt(after + 1), work);
    }
    this.offer(route, price, excess, after, after);
  }

  private scanForPair(route: Route): void {
    const { model, task: pickup, leastDropDetour } = this;
    const { vehicle, size, nodes, legCost } = route;
    if (size + 2 > vehicle.maxStops) return;
    const { cost, costInto, frozenCount } = vehicle;
    const drop = model.dropOf[pickup]!;
    const pickupRow = pickup * model.nodeCount;
    const dropRow = drop * model.nodeCount;
    leastDropDetour[size + 1] = Infinity;
    for (let after = size; after >= frozenCount; after--) {
      const detour =
        costInto[dropRow + nodes[after]!]! + cost[dropRow + nodes[after + 1]!]! - legCost[after]!;
      leastDropDetour[after] = Math.min(detour, leastDropDetour[after + 1]!);
    }
    for (let after = frozenCount; after <= size; after++) {
      const approach = costInto[pickupRow + nodes[after]!]! - legCost[after]!;
      const next = nodes[after + 1]!;
      const together = approach + cost[pickupRow + drop]! + cost[dropRow + next]!;
      const apart = approach + cost[pickupRow + next]! + leastDropDetour[after + 1]!;
      if (together < this.price || apart < this.price) this.scanForDrop(route, after, approach);
    }
  }

  /** Drives on from a pickup after `after`, trying the drop at each position, until none can win. */
  private scanForDrop(route: Route, after: number, approach: number): void {
    const { model, task: pickup, labels } = this;
    const { nodeCount, opens, closes, service } = model;
    const { vehicle, size, nodes, legCost, legTime, load } = route;
    const { cost, time, isTimed } = vehicle;
    const drop = model.dropOf[pickup]!;
    let drive = vehicle.timeInto[pickup * nodeCount + nodes[after]!]!;
    if (drive >= UNREACHABLE) return;
    if (isTimed) {
      const head = route.headAt(after);
      extendHead(route.heads, head, labels, 0, drive, opens[pickup]!, closes[pickup]!, service[pickup]!);
    }
    // These two count the route with the pickup in it, and without the leg that leaves `last`.
    let detour = approach;
    let work = route.work + drive + service[pickup]! + service[drop]! - legTime[after]!;
    for (let position = after, last = pickup; ; position++) {
      const excess = model.loadRises
        ? load.excessCarrying(vehicle, pickup, position, this.peaks, last === pickup)
        : 0;
      const loadPrice = this.loadWeight * (excess - load.excess);
      const warp = isTimed ? labels[WARP]! - route.timeExcess : 0;
      const floor = loadPrice + (warp > 0 ? this.timeWeight * warp : 0);
      if (floor > 0 && floor >= this.price) return;

      const next = nodes[position + 1]!;
      const into = drop * nodeCount + last;
      const out = drop * nodeCount + next;
      const driveIn = vehicle.timeInto[into]!;
      const driveOut = time[out]!;
      const fullWork = work + driveIn + driveOut;
      const price =
        detour + vehicle.costInto[into]! + cost[out]! + this.overhead(route, fullWork) + loadPrice;
      if (price < this.price && driveIn < UNREACHABLE && driveOut < UNREACHABLE) {
        let timeExcess = 0;
        if (isTimed) {
          extendHead(labels, 0, labels, LABEL_SIZE, driveIn, opens[drop]!, closes[drop]!, service[drop]!);
          const tail = route.tailAt(position + 1);
          timeExcess = joinExcess(vehicle, labels, LABEL_SIZE, driveOut, route.tails, tail, fullWork);
        }
        this.offer(route, price, timeExcess, after, position);
      }

      if (position === size) return;
      drive = last === pickup ? time[pickup * nodeCount + next]! : legTime[position]!;
      if (drive >= UNREACHABLE) return;
      detour += last === pickup ? cost[pickup * nodeCount + next]! : legCost[position]!;
      if (detour + this.leastDropDetour[position + 1]! >= this.price) return;
      detour -= legCost[position + 1]!;
      work += drive - legTime[position + 1]!;
      if (isTimed) extendHead(labels, 0, labels, 0, drive, opens[next]!, closes[next]!, service[next]!);
      last = next;
    }
  }

  /** What growing the route to `work` seconds costs beside the driving. */
  private overhead(route: Route, work: number): number {
    const fixedCost = route.size === 0 ? route.vehicle.fixedCost - this.routeBonus : 0;
    const { balance } = this.model;
    if (balance.weight === 0) return fixedCost;
    return fixedCost + balanceCost(balance, work) - balanceCost(balance, route.work);
  }

  private offer(
    route: Route,
    untimedPrice: number,
    unbrokenExcess: number,
    after: number,
    dropAfter: number,
  ): void {
    let price = untimedPrice + this.timeWeight * (unbrokenExcess - route.timeExcess);
    if (price >= this.price) return;
    if (this.countsBreaks) {
      price =
        untimedPrice + this.timeWeight * (this.excessWithBreak(route, after, dropAfter) - route.timeExcess);
      if (price >= this.price) return;
    }
    if (route.size > 0 && this.blinks?.chance(BLINK_RATE)) return;
    this.keep(price, route.vehicle.index, after, dropAfter);
  }

  private keep(price: number, vehicle: number, after: number, dropAfter: number): void {
    this.price = price;
    this.vehicle = vehicle;
    this.after = after;
    this.dropAfter = dropAfter;
  }

  private excessWithBreak(route: Route, after: number, dropAfter: number): number {
    this.trial.copyFrom(route);
    this.trial.insertTask(this.task, after, dropAfter);
    return this.trial.timeExcess;
  }
}
