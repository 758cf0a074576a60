import { once } from 'node:events';
import { type MessagePort, parentPort, Worker, workerData } from 'node:worker_threads';
import type { Model } from '../src/model/model';
import { createSearch, SolveRun, wallSeconds } from '../src/planning/solve-run';
import { ProblemError } from '../src/problem/problem-error';
import { runStint, type Stint, type StintResult } from '../src/search/stint';
import type { HelperData, LeadData, LeadMessage } from './messages';
import { allocateShared } from './share-problem';

/** The whole body of the worker module that `solveInThreads` is given. */
export async function runSolverThread(): Promise<void> {
  const port = parentPort;
  if (!port) throw new Error('runSolverThread must be called in a worker thread');
  const data: LeadData | HelperData = workerData;
  const isCancelled = () => Atomics.load(data.cancelFlag, 0) === 1;
  if (data.role === 'helper') return help(port, data, isCancelled);
  const send = (message: LeadMessage) => port.postMessage(message);
  try {
    await lead(data, isCancelled, send);
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    send({ type: 'refused', item: error.item, fault: error.fault });
  }
}

async function lead(data: LeadData, isCancelled: () => boolean, send: (message: LeadMessage) => void) {
  const { cancelFlag, threads, options } = data;
  const helpers = Array.from({ length: threads - 1 }, (_, index) => {
    const helperData: HelperData = { role: 'helper', cancelFlag, seed: options.seed, thread: index + 1 };
    return new Worker(new URL(data.workerUrl), { workerData: helperData });
  });
  const crashes = helpers.map(crashOf);
  const spentSeconds = Math.max(0, Date.now() - data.calledAtMs) / 1000;
  const run = new SolveRun(
    data.problem,
    {
      ...options,
      seconds: options.seconds === undefined ? undefined : Math.max(0, options.seconds - spentSeconds),
      isCancelled,
      onProgress: data.reportsProgress ? (progress) => send({ type: 'progress', progress }) : undefined,
    },
    threads,
    allocateShared,
  );
  for (const helper of helpers) helper.postMessage(run.model);

  const search = createSearch(run.model, options.seed, 0);
  for (let [own, ...others] = run.nextRound(); own; [own, ...others] = run.nextRound()) {
    const answers = helpers.map(async (helper, index): Promise<StintResult> => {
      helper.postMessage(others[index]);
      return (await Promise.race([once(helper, 'message'), crashes[index]!]))[0];
    });
    run.absorb([runStint(search, own, run.controls), ...(await Promise.all(answers))]);
  }
  send({ type: 'plan', plan: run.plan() });
}

/** Rejects when the helper ends, so that nothing waits for ever for its answer. */
async function crashOf(helper: Worker): Promise<never> {
  await once(helper, 'exit');
  throw new Error("One of the solver's threads ended early");
}

function help(port: MessagePort, { seed, thread }: HelperData, isCancelled: () => boolean): void {
  port.once('message', (model: Model) => {
    const search = createSearch(model, seed, thread);
    port.on('message', (stint: Stint) => {
      port.postMessage(runStint(search, stint, { nowSeconds: wallSeconds, isCancelled }));
    });
  });
}
