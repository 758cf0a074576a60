import { type Model, NONE } from '../model/model';
import { Draft, type Layout } from '../routes/draft';
import { Placer } from '../routes/placer';
import { ANY_PRICE, STRICT } from '../routes/pricer';
import type { Random } from '../routes/random';
import { Ledger } from './ledger';
import { Reconnect } from './reconnect';
import { Ruin } from './ruin';
import { compareWaiting } from './standing';
import { TaskPool } from './task-pool';

const LINK_TRIES = 20;
const LINK_RANKS = 20;
/** The share of iterations that do each of these things. */
const RECONNECT_RATE = 0.5;
const NEW_ROUTE_RATE = 0.01;
const FAVOUR_IDLE_RATE = 0.1;
const EMPTY_ROUTE_RATE = 0.005;
const RETRY_WAITING_RATE = 0.3;
const MOST_WAITING_RETRIED = 6;
const LONGEST_ROUTE_EMPTIED = 30;

/** Ruin and recreate on one set of routes, accepted by simulated annealing. */
export class Search {
  readonly draft: Draft;
  readonly ledger: Ledger;
  waiting: readonly number[] = [];
  private isStrict = false;
  /** The tasks in play, planned or waiting. */
  private tasks: number[] = [];
  private readonly pool: TaskPool;
  private readonly placer: Placer;
  private readonly ruin: Ruin;
  private readonly reconnect: Reconnect;

  constructor(
    private readonly model: Model,
    private readonly random: Random,
  ) {
    this.draft = new Draft(model);
    this.ledger = new Ledger(this.draft);
    this.pool = new TaskPool(model);
    this.placer = new Placer(this.draft);
    this.placer.pricer.blinks = random;
    this.ruin = new Ruin(this.draft, random);
    this.reconnect = new Reconnect(this.draft, this.placer.pricer, random);
  }

  get isIdle(): boolean {
    return this.tasks.length === 0;
  }

  /** A strict search never breaks a rule. Only a strict one may have tasks waiting. */
  load(layout: Layout, waiting: readonly number[], isStrict: boolean): void {
    this.draft.load(layout);
    this.waiting = waiting;
    this.isStrict = isStrict;
    this.tasks = [...this.model.tasks.filter((task) => this.draft.vehicleOf[task] !== NONE), ...waiting];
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
    placer.favoursIdle = this.model.balanceWeight > 0 || random.chance(FAVOUR_IDLE_RATE);
    this.relink(this.allowance(temperature));
    if (this.waiting.length > 0 && random.chance(RETRY_WAITING_RATE))
      this.retryWaiting(this.allowance(temperature));
    else this.rearrange(this.allowance(temperature));
    if (this.isStrict) return;
    ledger.load.observe();
    ledger.time.observe();
  }

  /** How much worse a change may be. Drawing it first lets a hopeless rebuild be given up half-way. */
  private allowance(temperature: number): number {
    return -temperature * Math.log(1 - this.random.next());
  }

  private anyTask(): number {
    return this.tasks[this.random.below(this.tasks.length)]!;
  }

  private relink(allowance: number): void {
    const { companions, neighbourCount } = this.model;
    const ranks = Math.min(LINK_RANKS, neighbourCount - 1);
    for (let tries = Math.min(LINK_TRIES, ranks); tries > 0; tries--) {
      const from = this.anyTask();
      const to = companions[from * neighbourCount + 1 + this.random.below(ranks)]!;
      if (!this.reconnect.link(from, to, allowance)) continue;
      this.ledger.commit(this.waiting, false);
      return;
    }
  }

  /** One iteration in which everything that is removed must go back. */
  private rearrange(allowance: number): void {
    const { draft, pool, placer, random } = this;
    const { pricer } = placer;
    this.tearUp(this.anyTask(), allowance);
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
    this.tearUp(random.chance(0.8) ? seed : this.anyTask(), allowance);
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
    ruin.around(
      seed,
      Math.max(1, (this.tasks.length - this.waiting.length) / Math.max(1, draft.usedCount)),
      pool,
    );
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
