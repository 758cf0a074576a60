import type { Progress, SearchOptions } from '../src/planning/solve-options';
import type { Plan } from '../src/problem/plan';
import type { Problem } from '../src/problem/problem';

/** Starts the thread that builds the model, conducts the search and starts the other threads. */
export interface LeadData {
  role: 'lead';
  workerUrl: string;
  /** Shared; its one cell turns to 1 on cancel. A message would not be read while the search runs. */
  cancelFlag: Int32Array;
  problem: Problem;
  options: SearchOptions;
  threads: number;
  reportsProgress: boolean;
  /** When the caller asked, in milliseconds since the epoch: starting a thread takes part of the budget. */
  calledAtMs: number;
}

/** Starts a thread that is sent the model, and then answers each stint with its result. */
export interface HelperData {
  role: 'helper';
  cancelFlag: Int32Array;
  seed: number | undefined;
  thread: number;
}

export type LeadMessage =
  | { type: 'progress'; progress: Progress }
  | { type: 'plan'; plan: Plan }
  | { type: 'refused'; item: string; fault: string };
