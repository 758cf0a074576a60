import { type Model, NONE, type VehicleModel } from '../model/model';
import { balanceCost } from '../problem/balance';
import { UNREACHABLE } from '../problem/problem';
import { breakExcess } from './break-excess';
import { EARLY, extendHead, extendTail, joinExcess, LABEL_SIZE, LATE, WAIT, WARP } from './clock';
import { RouteLoad } from './route-load';

const NO_INTS = new Int32Array(0);
const NO_FLOATS = new Float64Array(0);

/**
 * One vehicle's stops, at positions 1 to `size` between its start and its end, with their cost and by how
 * much they break the rules on load and time.
 *
 * Heads are stored from the front and tails from the back, so an edit shifts neither, and each is worked
 * out only as far as it is asked for. Edits that are close together then cost little on a long route.
 */
export class Route {
  size = 0;
  cost = 0;
  /** Seconds of driving and service. */
  work = 0;
  timeExcess = 0;
  readonly load: RouteLoad;
  nodes = NO_INTS;
  /** The leg from each position to the next. An idle vehicle's one leg is free. */
  legCost = NO_INTS;
  legTime = NO_INTS;
  heads = NO_FLOATS;
  tails = NO_FLOATS;
  /** All five arrays are views of this one, so that a route is copied in one step. */
  private memory = NO_INTS;
  private travel = 0;
  private missingLegs = 0;
  private lastHead = 0;
  private lastTail = 0;

  constructor(
    readonly model: Model,
    public vehicle: VehicleModel,
    stops: readonly number[] = [],
  ) {
    this.load = new RouteLoad(model);
    this.assign(vehicle, stops, stops.length);
  }

  get isDrivable(): boolean {
    return this.missingLegs === 0;
  }

  get isFeasible(): boolean {
    return this.missingLegs === 0 && this.timeExcess === 0 && this.load.excess === 0;
  }

  stops(): number[] {
    const stops: number[] = [];
    for (let position = 1; position <= this.size; position++) stops.push(this.nodes[position]!);
    return stops;
  }

  assign(vehicle: VehicleModel, stops: ArrayLike<number>, count: number): void {
    this.vehicle = vehicle;
    this.reserve(count + 2);
    this.size = count;
    this.travel = this.work = this.missingLegs = 0;
    this.load.clear();
    this.nodes[0] = vehicle.startNode;
    this.nodes[count + 1] = vehicle.endNode;
    for (let position = 1; position <= count; position++) {
      this.nodes[position] = stops[position - 1]!;
      this.countStop(stops[position - 1]!, 1);
    }
    for (let position = 0; position <= count; position++) this.link(position);
    this.resetLabels();
    this.settle(count);
  }

  /** Both positions are those before the insertion. `dropAfter` matters only for a task with two stops. */
  insertTask(task: number, after: number, dropAfter: number): void {
    const drop = this.model.dropOf[task]!;
    if (drop !== NONE) this.insertAfter(dropAfter, drop);
    this.insertAfter(after, task);
  }

  private insertAfter(position: number, stop: number): void {
    this.reserve(this.size + 3);
    const { nodes, legCost, legTime } = this;
    this.unlink(position);
    for (let from = this.size + 1; from > position; from--) {
      nodes[from + 1] = nodes[from]!;
      legCost[from + 1] = legCost[from]!;
      legTime[from + 1] = legTime[from]!;
    }
    nodes[position + 1] = stop;
    this.size++;
    this.link(position);
    this.link(position + 1);
    this.countStop(stop, 1);
    this.forgetLabels(position, position + 2);
    this.settle(position + 1);
  }

  remove(first: number, count: number): void {
    const { nodes, legCost, legTime } = this;
    this.unlink(first - 1);
    for (let position = first; position < first + count; position++) {
      this.unlink(position);
      this.countStop(nodes[position]!, -1);
    }
    this.size -= count;
    for (let to = first; to <= this.size + 1; to++) {
      nodes[to] = nodes[to + count]!;
      legCost[to] = legCost[to + count]!;
      legTime[to] = legTime[to + count]!;
    }
    this.link(first - 1);
    this.forgetLabels(first - 1, first);
    this.settle(first - 1);
  }

  copyFrom(other: Route): void {
    if (this.nodes.length < other.nodes.length) this.allocate(other.nodes.length);
    if (this.nodes.length === other.nodes.length) this.memory.set(other.memory);
    else {
      this.nodes.set(other.nodes);
      this.legCost.set(other.legCost);
      this.legTime.set(other.legTime);
      this.heads.set(other.heads);
      this.tails.set(other.tails);
    }
    this.vehicle = other.vehicle;
    this.size = other.size;
    this.cost = other.cost;
    this.work = other.work;
    this.timeExcess = other.timeExcess;
    this.travel = other.travel;
    this.missingLegs = other.missingLegs;
    this.lastHead = other.lastHead;
    this.lastTail = other.lastTail;
    this.load.copyFrom(other.load);
  }

  /** Where in `heads` the label of the route up to and including `position` is. */
  headAt(position: number): number {
    if (position > this.lastHead) this.extendHeads(position);
    return position * LABEL_SIZE;
  }

  /** Where in `tails` the label of the route from `position` on is. */
  tailAt(position: number): number {
    const fromEnd = this.size + 1 - position;
    if (fromEnd > this.lastTail) this.extendTails(fromEnd);
    return fromEnd * LABEL_SIZE;
  }

  private extendHeads(last: number): void {
    const { heads, nodes, legTime, size } = this;
    const { opens, closes, service } = this.model;
    for (let position = this.lastHead + 1; position <= last; position++) {
      const node = nodes[position]!;
      const at = position * LABEL_SIZE;
      const by = position > size ? this.vehicle.endBy : closes[node]!;
      extendHead(heads, at - LABEL_SIZE, heads, at, legTime[position - 1]!, opens[node]!, by, service[node]!);
    }
    this.lastHead = last;
  }

  private extendTails(last: number): void {
    const { tails, nodes, legTime, size, vehicle } = this;
    const { opens, closes, service } = this.model;
    for (let fromEnd = this.lastTail; fromEnd < last; fromEnd++) {
      const position = size - fromEnd;
      const node = nodes[position]!;
      const from = position === 0 ? vehicle.leaveFrom : opens[node]!;
      const by = position === 0 ? vehicle.leaveBy : closes[node]!;
      extendTail(tails, fromEnd * LABEL_SIZE, service[node]! + legTime[position]!, from, by);
    }
    this.lastTail = last;
  }

  private resetLabels(): void {
    this.lastHead = this.lastTail = 0;
    const { heads, tails, vehicle } = this;
    if (!vehicle.isTimed) return;
    heads[EARLY] = tails[EARLY] = vehicle.leaveFrom;
    heads[LATE] = vehicle.leaveBy;
    tails[LATE] = vehicle.endBy;
    heads[WARP] = heads[WAIT] = tails[WARP] = tails[WAIT] = 0;
  }

  private forgetLabels(lastIntact: number, firstIntact: number): void {
    this.lastHead = Math.min(this.lastHead, lastIntact);
    this.lastTail = Math.min(this.lastTail, this.size + 1 - firstIntact);
  }

  /** Brings cost and excesses up to date. Any leg will do; the one just edited needs the fewest labels. */
  private settle(leg: number): void {
    const { vehicle, work, size } = this;
    this.load.settle(vehicle, this.nodes, size);
    this.cost = size === 0 ? 0 : this.travel + vehicle.fixedCost + balanceCost(this.model.balance, work);
    this.timeExcess = 0;
    if (size === 0 || !vehicle.isTimed) return;
    const drive = this.legTime[leg]!;
    const excess = joinExcess(
      vehicle,
      this.heads,
      this.headAt(leg),
      drive,
      this.tails,
      this.tailAt(leg + 1),
      work,
    );
    this.timeExcess = vehicle.breakDuration > 0 ? breakExcess(this, excess) : excess;
  }

  private countStop(stop: number, sign: number): void {
    this.work += sign * this.model.service[stop]!;
    this.load.count(stop, sign);
  }

  private link(position: number): void {
    const cell = this.nodes[position]! * this.model.nodeCount + this.nodes[position + 1]!;
    const cost = this.size === 0 ? 0 : this.vehicle.cost[cell]!;
    const time = this.size === 0 ? 0 : this.vehicle.time[cell]!;
    this.legCost[position] = cost;
    this.legTime[position] = time;
    this.travel += cost;
    this.work += time;
    if (cost >= UNREACHABLE) this.missingLegs++;
  }

  private unlink(position: number): void {
    this.travel -= this.legCost[position]!;
    this.work -= this.legTime[position]!;
    if (this.legCost[position]! >= UNREACHABLE) this.missingLegs--;
  }

  private reserve(nodeCount: number): void {
    if (nodeCount <= this.nodes.length) return;
    const { nodes, legCost, legTime } = this;
    this.allocate(nodeCount + 4 + (nodeCount >> 2));
    this.nodes.set(nodes);
    this.legCost.set(legCost);
    this.legTime.set(legTime);
    this.resetLabels();
  }

  private allocate(room: number): void {
    const labelLength = this.model.isTimed ? room * LABEL_SIZE : 0;
    const labelBytes = labelLength * Float64Array.BYTES_PER_ELEMENT;
    const rowBytes = room * Int32Array.BYTES_PER_ELEMENT;
    const buffer = new ArrayBuffer(2 * labelBytes + 3 * rowBytes);
    this.memory = new Int32Array(buffer);
    this.heads = new Float64Array(buffer, 0, labelLength);
    this.tails = new Float64Array(buffer, labelBytes, labelLength);
    this.nodes = new Int32Array(buffer, 2 * labelBytes, room);
    this.legCost = new Int32Array(buffer, 2 * labelBytes + rowBytes, room);
    this.legTime = new Int32Array(buffer, 2 * labelBytes + 2 * rowBytes, room);
  }
}
