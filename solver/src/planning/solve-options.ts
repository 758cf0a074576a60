import { ItemCheck, isRecord } from '../problem/item-check';
import type { Plan, RouteOrder } from '../problem/plan';

const MAX_SECONDS = 86_400;
const MAX_ITERATIONS = 1e12;
const MAX_SEED = 2 ** 32 - 1;

/** At least one of `seconds` and `iterations` is needed. With both, the time is only a deadline. */
export interface SearchOptions {
  /** Counted from the call. A first plan is always made, however short the time. */
  seconds?: number;
  /** For each thread. The same problem, seed, iterations and threads give the same plan. */
  iterations?: number;
  /** A whole number; the default is 1. */
  seed?: number;
  /** Routes of an earlier plan to improve on. Stops that are gone or no longer fit are dropped from them. */
  warmStart?: readonly RouteOrder[];
}

export interface Progress {
  plan: Plan;
  elapsedSeconds: number;
  /** Of all threads together. */
  iterations: number;
}

export interface SolveOptions extends SearchOptions {
  /** Gets the first plan, then better ones, a few times a second at most. */
  onProgress?: (progress: Progress) => void;
  /** Asked every few iterations. Once it says yes, the best plan so far is returned. */
  isCancelled?: () => boolean;
  /** The clock for `seconds`; by default, the wall clock. */
  nowSeconds?: () => number;
}

export function validateOptions({ seconds, iterations, seed, warmStart }: SearchOptions): void {
  const check = new ItemCheck('options');
  check.required('seconds or iterations', seconds ?? iterations);
  check.number('seconds', seconds, 0, MAX_SECONDS);
  check.whole('iterations', iterations, MAX_ITERATIONS);
  check.whole('seed', seed, MAX_SEED);
  const isOrder = (order: RouteOrder) => Array.isArray(order?.stops) && order.stops.every(isRecord);
  if (warmStart !== undefined && !(Array.isArray(warmStart) && warmStart.every(isOrder))) {
    check.fail('warmStart must be a list of routes');
  }
}
