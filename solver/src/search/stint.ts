import type { Regime, Search } from './search';
import type { Part } from './split-routes';
import type { Standing } from './standing';

/** Iterations between looks at the clock and changes of temperature. */
const BATCH = 16;

/** One thread's share of one round of the search. Plain data, so that it can be sent. */
export interface Stint extends Part {
  regime: Regime;
  fromTemperature: number;
  toTemperature: number;
  /** It ends at whichever comes first. It cools by iterations when they are finite, else by time. */
  iterations: number;
  seconds: number;
}

export interface StintResult {
  last: Standing;
  /** The cost of `last` with the penalties for the rules that it breaks. */
  price: number;
  /** The best plan seen that breaks no rule. */
  best: Standing | undefined;
  iterations: number;
}

export interface Controls {
  nowSeconds(): number;
  isCancelled(): boolean;
}

export function runStint(search: Search, stint: Stint, controls: Controls): StintResult {
  const startSeconds = controls.nowSeconds();
  search.load(stint.layout, stint.waiting, stint.regime);
  let iterations = 0;
  while (iterations < stint.iterations && !search.isIdle && !controls.isCancelled()) {
    const timeUsed = (controls.nowSeconds() - startSeconds) / stint.seconds;
    if (timeUsed >= 1) break;
    const progress = stint.iterations < Infinity ? iterations / stint.iterations : timeUsed;
    const temperature = stint.fromTemperature * (stint.toTemperature / stint.fromTemperature) ** progress;
    const batchEnd = Math.min(stint.iterations, iterations + BATCH);
    for (; iterations < batchEnd; iterations++) search.iterate(temperature);
  }
  const { ledger, draft, waiting } = search;
  const last = { layout: draft.layout(), waiting, cost: ledger.cost };
  return { last, price: search.price(), best: ledger.best, iterations };
}
