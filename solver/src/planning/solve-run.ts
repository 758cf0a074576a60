import type { Allocate } from '../model/build-network';
import type { Model } from '../model/model';
import type { Plan } from '../problem/plan';
import type { Problem } from '../problem/problem';
import { Random } from '../routes/random';
import { Annealing } from '../search/annealing';
import { Search } from '../search/search';
import type { Controls, Stint, StintResult } from '../search/stint';
import { baseLayout, overlay } from './layouts';
import { Planner } from './planner';
import { type SolveOptions, validateOptions } from './solve-options';

const LEAST_SECONDS_BETWEEN_REPORTS = 0.2;
/** Writing out a large plan is slow, so reports are spaced to take no more than this share of the time. */
const REPORTING_SHARE = 0.05;

export function wallSeconds(): number {
  return performance.now() / 1000;
}

export function createSearch(model: Model, seed: number | undefined, thread: number): Search {
  return new Search(model, new Random(seed ?? 1, thread + 1));
}

/** One solve from start to end, except for running the stints, which is up to the caller's threads. */
export class SolveRun {
  readonly model: Model;
  readonly controls: Controls;
  private readonly planner: Planner;
  private readonly annealing: Annealing;
  private readonly startSeconds: number;
  private nextReportSeconds = 0;
  private hasNews = true;

  constructor(
    problem: Problem,
    private readonly options: SolveOptions,
    threads: number,
    allocate?: Allocate,
  ) {
    validateOptions(options);
    const { nowSeconds = wallSeconds, isCancelled = () => false, warmStart = [], seed = 1 } = options;
    this.controls = { nowSeconds, isCancelled };
    this.startSeconds = nowSeconds();
    this.planner = new Planner(problem, allocate);
    this.model = this.planner.model;
    const budget = { iterations: options.iterations ?? Infinity, seconds: options.seconds ?? Infinity };
    const settings = { budget, threads, isWarm: warmStart.length > 0 };
    this.annealing = new Annealing(this.model, this.planner.start(warmStart), settings, new Random(seed, 0));
    this.report();
  }

  /** One stint for each thread, or none when the run is over. */
  nextRound(): Stint[] {
    return this.controls.isCancelled() ? [] : this.annealing.nextRound(this.elapsedSeconds());
  }

  absorb(results: readonly StintResult[]): void {
    if (this.annealing.absorb(results)) this.hasNews = true;
    this.report();
  }

  plan(): Plan {
    return this.planner.finish(overlay(this.annealing.best.layout, baseLayout(this.model)));
  }

  private elapsedSeconds(): number {
    return this.controls.nowSeconds() - this.startSeconds;
  }

  private report(): void {
    const elapsedSeconds = this.elapsedSeconds();
    if (!this.options.onProgress || !this.hasNews || elapsedSeconds < this.nextReportSeconds) return;
    this.options.onProgress({ plan: this.plan(), elapsedSeconds, iterations: this.annealing.iterations });
    const spentSeconds = this.elapsedSeconds() - elapsedSeconds;
    this.nextReportSeconds =
      elapsedSeconds + Math.max(LEAST_SECONDS_BETWEEN_REPORTS, spentSeconds / REPORTING_SHARE);
    this.hasNews = false;
  }
}
