import { NONE } from '../model/model';
import type { Draft } from '../routes/draft';
import type { Random } from '../routes/random';
import type { TaskPool } from './task-pool';

/** Strings are up to half a typical route long, within these bounds: short routes trade best in small pieces. */
const LONGEST_STRING_FROM = 5;
const LONGEST_STRING_TO = 15;
/** On average a ruin takes this many stops, plus half of the longest string. */
const MEAN_REMOVED = 6.5;
/** A split string spares a run of stops in its middle, which ends after each stop with the second chance. */
const SPLIT_RATE = 0.5;
const SPARED_RUN_ENDS = 0.01;
/** How often a route may be cut in several places. With few routes there is nothing else to cut. */
const RECUT_RATE = 0.1;
const RECUT_RATE_FEW_ROUTES = 0.7;
/** How often only the routes that may take the seed are cut. */
const ELIGIBLE_ONLY_RATE = 0.4;
const FEW_ROUTES = 2;
const LEAST_STOPS_BETWEEN_CUTS = 4;

/** Where a route was cut: the position that the removed stops followed. */
export interface Cut {
  vehicle: number;
  after: number;
}

/**
 * Removes strings of consecutive stops from the routes around one stop (Christiaens and Vanden Berghe,
 * 2020). That frees room in the places where it can be traded between routes.
 */
export class Ruin {
  /** The first `cutCount` are from the latest ruin. */
  readonly cuts: Cut[] = [];
  cutCount = 0;

  constructor(
    private readonly draft: Draft,
    private readonly random: Random,
  ) {}

  /** Adds the tasks that it removes to `pool`. */
  around(seed: number, meanRouteSize: number, pool: TaskPool): void {
    const { draft, random } = this;
    const { neighbours, neighbourCount, taskOf, eligible, kindCount, vehicles } = draft.model;
    const longest = Math.min(
      meanRouteSize,
      LONGEST_STRING_TO,
      Math.max(LONGEST_STRING_FROM, meanRouteSize / 2),
    );
    const meanRemoved = MEAN_REMOVED + longest / 2;
    const stringCount = Math.floor(1 + random.next() * ((4 * meanRemoved) / (1 + longest) - 1));
    const cutsTwice = random.chance(draft.usedCount <= FEW_ROUTES ? RECUT_RATE_FEW_ROUTES : RECUT_RATE);
    const sparesIneligible = kindCount > 1 && random.chance(ELIGIBLE_ONLY_RATE);
    this.cutCount = 0;
    for (let rank = 0; rank < neighbourCount && this.cutCount < stringCount; rank++) {
      const stop = neighbours[seed * neighbourCount + rank]!;
      const vehicle = draft.vehicleOf[stop]!;
      if (vehicle === NONE || taskOf[stop] === NONE) continue;
      if (sparesIneligible && eligible[seed * kindCount + vehicles[vehicle]!.kind] === 0) continue;
      if (this.mayCut(vehicle, stop, cutsTwice)) this.cutString(vehicle, stop, longest, pool);
    }
  }

  /** Empties a route of all that is not frozen. */
  wholeRoute(vehicle: number, pool: TaskPool): void {
    const route = this.draft.routes[vehicle]!;
    const { frozenCount } = route.vehicle;
    this.cutCount = 0;
    this.take(vehicle, frozenCount + 1, route.size - frozenCount, pool);
  }

  private mayCut(vehicle: number, stop: number, cutsTwice: boolean): boolean {
    for (let i = 0; i < this.cutCount; i++) {
      const cut = this.cuts[i]!;
      if (cut.vehicle !== vehicle) continue;
      if (!cutsTwice || Math.abs(this.draft.positionOf(stop) - cut.after) <= LEAST_STOPS_BETWEEN_CUTS)
        return false;
    }
    return true;
  }

  private cutString(vehicle: number, stop: number, longest: number, pool: TaskPool): void {
    const { random } = this;
    const route = this.draft.routes[vehicle]!;
    const { frozenCount } = route.vehicle;
    const free = route.size - frozenCount;
    const length = Math.min(free, Math.floor(1 + random.next() * Math.min(free, longest)));
    let spared = 0;
    if (length > 1 && length < free && random.chance(SPLIT_RATE)) {
      spared = 1;
      while (length + spared < free && !random.chance(SPARED_RUN_ENDS)) spared++;
    }
    const span = length + spared;
    const position = this.draft.positionOf(stop);
    const lowest = Math.max(frozenCount + 1, position - span + 1);
    const first = lowest + random.below(Math.min(position, route.size - span + 1) - lowest + 1);
    const front = spared === 0 ? length : 1 + random.below(length - 1);
    const firstTaken = pool.size;
    if (spared > 0) this.take(vehicle, first + front + spared, length - front, pool);
    this.take(vehicle, first, front, pool);
    this.takePartners(vehicle, firstTaken, pool);
    this.cuts[this.cutCount] ??= { vehicle, after: 0 };
    const cut = this.cuts[this.cutCount++]!;
    cut.vehicle = vehicle;
    cut.after = first - 1;
  }

  private take(vehicle: number, first: number, count: number, pool: TaskPool): void {
    const { nodes } = this.draft.routes[vehicle]!;
    const { taskOf, dropOf } = this.draft.model;
    for (let position = first; position < first + count; position++) {
      const task = taskOf[nodes[position]!]!;
      if (dropOf[task] === NONE || !pool.has(task)) pool.add(task);
    }
    this.draft.remove(vehicle, first, count);
  }

  /** A pickup and its drop leave together. */
  private takePartners(vehicle: number, firstTaken: number, pool: TaskPool): void {
    const { draft } = this;
    for (let i = firstTaken; i < pool.size; i++) {
      const pickup = pool.tasks[i]!;
      const drop = draft.model.dropOf[pickup]!;
      if (drop === NONE) continue;
      const left = draft.vehicleOf[pickup] === NONE ? drop : pickup;
      if (draft.vehicleOf[left] !== NONE) draft.remove(vehicle, draft.positionOf(left), 1);
    }
  }
}
