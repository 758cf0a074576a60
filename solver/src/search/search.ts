import { type Model, NONE } from '../model/model';
import { Draft, type Layout } from '../routes/draft';
import { Placer } from '../routes/placer';
import { ANY_PRICE, STRICT } from '../routes/pricer';
import type { Random } from '../routes/random';
import { Focus } from './focus';
import { Ledger } from './ledger';
import { Reconnect } from './reconnect';
import { routeBonus } from './route-bonus';
import { Ruin } from './ruin';
import { compareWaiting } from './standing';
import { TaskPool } from './task-pool';
import { Tour } from './tour';

/** How many links an iteration tries, and among how many of a stop's companions. */
const LINK_TRIES = 20;
const LINK_RANKS = 20;
/** On a lone route links do most of the work, and the useful ones are short. */
const ONE_ROUTE_LINK_TRIES = 50;
const ONE_ROUTE_LINK_RANKS = 7;
/** The share of iterations that do each of these things. */
const RECONNECT_RATE = 0.5;
const NEW_ROUTE_RATE = 0.01;
const FAVOUR_IDLE_RATE = 0.3;
const EXCHANGE_RATE = 0.05;
const MEND_RATE = 0.1;
const TOUR_RATE = 0.9;
const EMPTY_ROUTE_RATE = 0.01;
const RETRY_WAITING_RATE = 0.3;
const MOST_WAITING_RETRIED = 6;
const LEAST_TOUR_STOPS = 10;
const LONGEST_ROUTE_EMPTIED = 30;

/**
 * `strict` never breaks a rule. `relaxed` may break those on load and time, at a price. `squeeze` is the
 * same, from a plan that had tasks forced into it.
 */
export type Regime = 'strict' | 'relaxed' | 'squeeze';

/** Ruin and recreate on one set of routes, accepted by simulated annealing. */
export class Search {
  readonly draft: Draft;
  readonly ledger: Ledger;
  waiting: readonly number[] = [];
  private isStrict = false;
  private isSqueezing = false;
  private readonly focus: Focus;
  private readonly pool: TaskPool;
  private readonly placer: Placer;
  private readonly ruin: Ruin;
  private readonly tour: Tour;
  private readonly isOrderFree: boolean;
  private readonly reconnect: Reconnect;

  constructor(
    private readonly model: Model,
    private readonly random: Random,
  ) {
    this.draft = new Draft(model);
    this.ledger = new Ledger(this.draft);
    this.focus = new Focus(this.draft, random);
    this.pool = new TaskPool(model);
    this.placer = new Placer(this.draft);
    this.placer.pricer.blinks = random;
    this.tour = new Tour(model, random);
    this.isOrderFree = !model.hasWindows && !model.loadRises && model.dropOf.every((drop) => drop === NONE);
    this.ruin = new Ruin(this.draft, random);
    this.reconnect = new Reconnect(this.draft, this.placer.pricer, random);
  }

  get isIdle(): boolean {
    return this.focus.tasks.length === 0;
  }

  /** Only a strict search may have tasks waiting. */
  load(layout: Layout, waiting: readonly number[], regime: Regime): void {
    this.draft.load(layout);
    this.waiting = waiting;
    this.isStrict = regime === 'strict';
    this.isSqueezing = regime === 'squeeze';
    this.focus.reset(waiting);
    this.ledger.open(waiting);
  }

  /** The cost of the present routes, with their penalties. */
  price(): number {
    return this.draft.routes.reduce((sum, route) => sum + this.placer.pricer.priceOf(route), 0);
  }

  iterate(temperature: number): void {
    const { ledger, random, placer } = this;
    placer.pricer.loadWeight = this.isStrict ? STRICT : ledger.load.weight;
    placer.pricer.timeWeight = this.isStrict ? STRICT : ledger.time.weight;
    placer.pricer.routeBonus = this.model.hasWindows ? routeBonus(this.meanRouteSize()) * temperature : 0;
    placer.favoursIdle = this.model.balance.weight > 0 || random.chance(FAVOUR_IDLE_RATE);
    if (this.shortenLoneRoute(temperature)) return;
    this.focus.slide();
    this.relink(temperature);
    if (this.waiting.length > 0 && random.chance(RETRY_WAITING_RATE))
      this.retryWaiting(this.allowance(temperature));
    else this.rearrange(this.allowance(temperature));
    if (this.isStrict) return;
    const isHurried = this.isSqueezing && !ledger.best;
    ledger.load.observe(isHurried);
    ledger.time.observe(isHurried);
  }

  /** How much worse a change may be. Drawing it first lets a hopeless rebuild be given up half-way. */
  private allowance(temperature: number): number {
    return -temperature * Math.log(1 - this.random.next());
  }

  /** Takes most iterations when there is one route, and its order matters to nothing but its length. */
  private shortenLoneRoute(temperature: number): boolean {
    const { draft, tour } = this;
    if (draft.usedCount !== 1 || !this.isOrderFree || this.waiting.length > 0) return false;
    const route = draft.routes[draft.vehicleOf[this.focus.task()]!]!;
    if (route.size - route.vehicle.frozenCount < LEAST_TOUR_STOPS || !this.random.chance(TOUR_RATE))
      return false;
    const allowance = this.allowance(temperature);
    tour.load(route);
    if (tour.kick(allowance) && this.reconnect.reorder(route, tour, allowance))
      this.ledger.commit(this.waiting, false);
    return true;
  }

  private meanRouteSize(): number {
    return Math.max(1, (this.focus.tasks.length - this.waiting.length) / Math.max(1, this.draft.usedCount));
  }

  private relink(temperature: number): void {
    const { companions, neighbourCount } = this.model;
    const isOneRoute = this.draft.usedCount === 1;
    const ranks = Math.min(isOneRoute ? ONE_ROUTE_LINK_RANKS : LINK_RANKS, neighbourCount - 1);
    const allowance = this.allowance(temperature);
    for (
      let tries = Math.min(isOneRoute ? ONE_ROUTE_LINK_TRIES : LINK_TRIES, ranks * ranks);
      tries > 0;
      tries--
    ) {
      const from = this.focus.task();
      const to = companions[from * neighbourCount + 1 + this.random.below(ranks)]!;
      if (!this.reconnect.link(from, to, allowance)) continue;
      this.ledger.commit(this.waiting, false);
      return;
    }
  }

  /** One iteration in which everything that is removed must go back. */
  private rearrange(allowance: number): void {
    const { draft, pool, placer, random, ledger, focus } = this;
    const { pricer } = placer;
    const mends = ledger.load.breaches + ledger.time.breaches > 0 && random.chance(MEND_RATE);
    this.tearUp(mends ? focus.stopInBreach() : focus.task(), allowance);
    pool.arrange(random, false);
    // A strict ruin can break a rule, where the way round a stop is slower than the way through it.
    let budget = Math.min(ANY_PRICE, allowance - draft.rise(pricer));
    let isWhole = true;
    for (let i = 0; i < pool.size && isWhole; i++) {
      const task = pool.tasks[i]!;
      const opensRoute = i === 0 && random.chance(NEW_ROUTE_RATE) && placer.placeAlone(task, budget);
      isWhole = opensRoute || placer.placeNearby(task, budget);
      budget -= pricer.price;
    }
    if (isWhole && draft.rise(pricer) < allowance && this.isDrivable())
      this.ledger.commit(this.waiting, false);
    else draft.rollback();
  }

  /** One iteration that makes room around a waiting task, and may leave others out in its place. */
  private retryWaiting(allowance: number): void {
    const { draft, pool, placer, random, model } = this;
    const seed = this.waiting[random.below(this.waiting.length)]!;
    const retried = this.waitingNear(seed);
    // What keeps a task out may be far away, on the only vehicle that can take it.
    this.tearUp(random.chance(0.8) ? seed : this.focus.task(), allowance);
    for (const task of retried) pool.add(task);
    pool.arrange(random, random.chance(0.9));
    const leftOut: number[] = [];
    for (let i = 0; i < pool.size; i++) {
      const task = pool.tasks[i]!;
      const isPlaced = placer.placeNearby(task, ANY_PRICE) || placer.placeAnywhere(task, ANY_PRICE);
      if (!isPlaced) leftOut.push(task);
    }
    const verdict = compareWaiting(model, leftOut, retried);
    const isSound = this.isDrivable() && !leftOut.some((task) => model.isOwed[task]);
    if (isSound && verdict <= 0 && draft.rise(placer.pricer) < (verdict < 0 ? ANY_PRICE : allowance)) {
      this.waiting = [...this.waiting.filter((task) => !retried.includes(task)), ...leftOut];
      this.ledger.commit(this.waiting, verdict < 0);
    } else draft.rollback();
  }

  private waitingNear(seed: number): number[] {
    const { neighbours, neighbourCount } = this.model;
    const most = 1 + this.random.below(MOST_WAITING_RETRIED);
    const near = [seed];
    for (let rank = 1; rank < neighbourCount && near.length < most; rank++) {
      const stop = neighbours[seed * neighbourCount + rank]!;
      if (this.draft.vehicleOf[stop] === NONE && this.waiting.includes(stop)) near.push(stop);
    }
    return near;
  }

  private tearUp(seed: number, allowance: number): void {
    const { draft, ruin, random, pool } = this;
    pool.size = 0;
    const vehicle = draft.vehicleOf[seed]!;
    if (
      random.chance(EMPTY_ROUTE_RATE) &&
      vehicle !== NONE &&
      draft.routes[vehicle]!.size <= LONGEST_ROUTE_EMPTIED
    ) {
      ruin.wholeRoute(vehicle, pool);
      return;
    }
    if (vehicle !== NONE && this.model.kindCount > 1 && random.chance(EXCHANGE_RATE)) {
      this.reconnect.exchange(vehicle, draft.vehicles[random.below(draft.vehicles.length)]!);
    }
    ruin.around(seed, this.meanRouteSize(), pool);
    if (ruin.cutCount < 2 || !random.chance(RECONNECT_RATE)) return;
    const other = ruin.cuts[1 + random.below(ruin.cutCount - 1)]!;
    this.reconnect.atCuts(ruin.cuts[0]!, other, allowance - draft.rise(this.placer.pricer));
  }

  /** A missing road has no penalty that could be paid off later, so it is never accepted. */
  private isDrivable(): boolean {
    const { draft } = this;
    for (let i = 0; i < draft.editedCount; i++) if (!draft.routes[draft.edited[i]!]!.isDrivable) return false;
    return true;
  }
}
