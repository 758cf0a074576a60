import type { Model } from '../model/model';
import type { Random } from '../routes/random';
import { fill } from './fill';
import { startingPenalties } from './ledger';
import type { Regime } from './search';
import { mergeParts, splitRoutes } from './split-routes';
import { compareWaiting, isBetter, type Standing } from './standing';
import type { Stint, StintResult } from './stint';

/** In units of the model's cost scale. */
const HOTTEST = 2.2;
/** Windows keep near stops apart, so that changes are larger. */
const HOTTEST_WITH_WINDOWS = 4;
/** With no loads to trade between routes, less heat is enough. */
const HOTTEST_FOR_ONE_ROUTE = 0.7;
const WARM_START_HOTTEST = 0.7;
const COLDEST = 0.08;
/** Penalties need many iterations to settle, so a run stays strict unless its early pace promises these. */
const LEAST_RELAXED_ITERATIONS = 15_000;
const RELAX_BY = 0.3;
const LEAST_ROUNDS = 30;
const ROUND_SECONDS = 0.2;
const ROUND_ITERATIONS = 10_000;
/** The part of the run that may go to forcing in the last few waiting tasks, and how many count as few. */
const SQUEEZE_FROM = 0.03;
const SQUEEZE_UNTIL = 0.4;
const SQUEEZE_SHARE = 0.1;

/** A limit that is not set is `Infinity`. */
export interface Budget {
  iterations: number;
  seconds: number;
}

/**
 * Conducts the search in rounds, whatever the number of threads. A round gives each thread a region of the
 * plan; threads that share a region race, and the better result goes on. Nothing here reads a clock or
 * depends on which thread finishes first, so a budget of iterations always gives the same plan.
 */
export class Annealing {
  best: Standing;
  iterations = 0;
  private current: Standing;
  private round = 0;
  private partCount = 1;
  private hasSqueezed = false;
  private mayRelax = false;
  private readonly roundCount: number;

  constructor(
    private readonly model: Model,
    start: Standing,
    private readonly settings: { budget: Budget; threads: number; isWarm: boolean },
    private readonly random: Random,
  ) {
    this.best = this.current = start;
    const { iterations, seconds } = settings.budget;
    const rounds = iterations < Infinity ? iterations / ROUND_ITERATIONS : seconds / ROUND_SECONDS;
    this.roundCount = Math.max(LEAST_ROUNDS, Math.ceil(rounds));
  }

  /** One stint for each thread, or none when the budget is spent. */
  nextRound(elapsedSeconds: number): Stint[] {
    const { budget, threads } = this.settings;
    const isByTime = budget.iterations === Infinity;
    if (isByTime)
      this.round = Math.max(this.round, Math.floor((elapsedSeconds / budget.seconds) * this.roundCount));
    if (this.round >= this.roundCount || elapsedSeconds >= budget.seconds) return [];
    const from = this.round / this.roundCount;
    const to = ++this.round / this.roundCount;
    this.mayRelax ||=
      from > 0 && from < RELAX_BY && this.iterations / threads / from >= LEAST_RELAXED_ITERATIONS;
    this.steer(from);

    const parts = splitRoutes(this.model, this.current, threads, this.random);
    this.partCount = parts.length;
    return Array.from({ length: threads }, (_, thread) => ({
      layout: parts[thread % parts.length]!.layout,
      waiting: parts[thread % parts.length]!.waiting,
      regime: this.regime(),
      fromTemperature: this.temperature(from),
      toTemperature: this.temperature(to),
      iterations: isByTime
        ? Infinity
        : Math.round(budget.iterations * to) - Math.round(budget.iterations * from),
      seconds: Math.max(Number.MIN_VALUE, budget.seconds * (isByTime ? to : 1) - elapsedSeconds),
    }));
  }

  /** Takes the results in the order of the stints. Returns whether the best plan has improved. */
  absorb(results: readonly StintResult[]): boolean {
    const { model, partCount } = this;
    const lasts: Standing[] = [];
    const bests: Standing[] = [];
    for (let part = 0; part < partCount; part++) {
      const rivals = results.filter((_, thread) => thread % partCount === part);
      rivals.sort((a, b) => compareWaiting(model, a.last.waiting, b.last.waiting) || a.price - b.price);
      lasts.push(rivals[0]!.last);
      const found = rivals.flatMap(({ best }) => best ?? []);
      if (found.length > 0) bests.push(found.reduce((a, b) => (isBetter(model, b, a) ? b : a)));
    }
    for (const result of results) this.iterations += result.iterations;
    this.current = mergeParts(lasts);
    const best = bests.length === partCount ? mergeParts(bests) : undefined;
    if (!best || !isBetter(model, best, this.best)) return false;
    this.best = best;
    return true;
  }

  private regime(): Regime {
    if (this.current.waiting.length > 0) return 'strict';
    if (this.best.waiting.length > 0) return 'squeeze';
    return this.mayRelax || this.hasSqueezed ? 'relaxed' : 'strict';
  }

  private temperature(progress: number): number {
    const { hasWindows, vehicles } = this.model;
    const withoutWindows = vehicles.length === 1 ? HOTTEST_FOR_ONE_ROUTE : HOTTEST;
    const fromScratch = hasWindows ? HOTTEST_WITH_WINDOWS : withoutWindows;
    const hottest = this.settings.isWarm ? WARM_START_HOTTEST : fromScratch;
    return this.model.costScale * hottest * (COLDEST / hottest) ** progress;
  }

  /**
   * A tight plan is easier to find by forcing every task in and then working off the breaches than by
   * looking for room. If that has not paid off in time, not everything fits, and the search turns strict.
   */
  private steer(progress: number): void {
    const { model, current, best } = this;
    const hasSqueezeFailed =
      progress >= SQUEEZE_UNTIL && current.waiting.length === 0 && best.waiting.length > 0;
    if (hasSqueezeFailed || this.round === this.roundCount) {
      this.current = best;
      return;
    }
    if (
      this.hasSqueezed ||
      current.waiting.length === 0 ||
      progress < SQUEEZE_FROM ||
      progress >= SQUEEZE_UNTIL
    )
      return;
    if (current.waiting.length > 1 + SQUEEZE_SHARE * model.tasks.length) return;
    this.hasSqueezed = true;
    const penalties = startingPenalties(model);
    const squeezed = fill(model, current.layout, current.waiting, { favoursIdle: true, penalties });
    if (squeezed.waiting.length === 0) this.current = squeezed;
  }
}
