import { Worker } from 'node:worker_threads';
import { type Progress, type SearchOptions, validateOptions } from '../src/planning/solve-options';
import { ItemCheck } from '../src/problem/item-check';
import type { Plan } from '../src/problem/plan';
import type { Problem } from '../src/problem/problem';
import { ProblemError } from '../src/problem/problem-error';
import { validateSize } from '../src/problem/validate-problem';
import type { LeadData, LeadMessage } from './messages';
import { allocateShared, shareProblem } from './share-problem';

const MAX_THREADS = 64;

export interface ThreadOptions extends SearchOptions {
  /** A JavaScript module that calls `runSolverThread()`. */
  workerUrl: URL;
  /** The default is 1. The calling thread is not one of them, and stays free. */
  threads?: number;
  /** Gets the first plan, then better ones, a few times a second at most. */
  onProgress?: (progress: Progress) => void;
  /** Aborting ends the search, and the promise resolves with the best plan so far. */
  signal?: AbortSignal;
}

/** Plans in worker threads. Rejects with a `ProblemError` for bad input, or with the error of a crash. */
export async function solveInThreads(problem: Problem, options: ThreadOptions): Promise<Plan> {
  const calledAtMs = Date.now();
  const { workerUrl, threads = 1, onProgress, signal, seconds, iterations, seed, warmStart } = options;
  validateSize(problem);
  validateOptions(options);
  new ItemCheck('options').whole('threads', threads, MAX_THREADS, 1);

  const cancelFlag = allocateShared(1);
  const cancel = () => Atomics.store(cancelFlag, 0, 1);
  const workerData: LeadData = {
    role: 'lead',
    workerUrl: workerUrl.href,
    cancelFlag,
    problem: shareProblem(problem),
    options: { seconds, iterations, seed, warmStart },
    threads,
    reportsProgress: onProgress !== undefined,
    calledAtMs,
  };
  const lead = new Worker(workerUrl, { workerData });
  if (signal?.aborted) cancel();
  signal?.addEventListener('abort', cancel);
  try {
    return await planFrom(lead, onProgress);
  } finally {
    signal?.removeEventListener('abort', cancel);
    // The other threads are the lead's children, and end with it.
    await lead.terminate();
  }
}

function planFrom(lead: Worker, onProgress: ThreadOptions['onProgress']): Promise<Plan> {
  return new Promise((resolve, reject) => {
    lead.on('error', reject);
    lead.on('exit', (code) => reject(new Error(`The solver's thread ended with code ${code} and no plan`)));
    lead.on('message', (message: LeadMessage) => {
      try {
        if (message.type === 'progress') onProgress?.(message.progress);
        else if (message.type === 'plan') resolve(message.plan);
        else reject(new ProblemError(message.item, message.fault));
      } catch (error) {
        reject(error);
      }
    });
  });
}
