import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import type { TravelProfile } from '@kerbside/domain/roads/vehicle-modes';
import { workerUrl } from '../../platform/workers/worker-url';
import type { ValhallaRequests } from './valhalla-requests';

/** An idle process ends, which gives its memory back. */
const IDLE_MS = 5 * 60_000;
/** Nothing but ending closes a graph. */
const MAX_OPEN_GRAPHS = 3;

export interface Question<Name extends keyof ValhallaRequests = keyof ValhallaRequests> {
  folder: string;
  profile: TravelProfile;
  name: Name;
  args: Parameters<ValhallaRequests[Name]>;
}

export type Answer = { result: unknown } | { error: string };

/** A process, not a thread: native code that crashes costs one answer, and a search can be ended at once. */
function createProcess(timeoutMs: number) {
  let child: ChildProcess | undefined;
  let idleTimer: NodeJS.Timeout | undefined;
  const graphs = new Set<string>();

  function stop(): void {
    child?.kill('SIGKILL');
    child = undefined;
  }

  return async function ask(question: Question, signal?: AbortSignal): Promise<Answer> {
    clearTimeout(idleTimer);
    if (graphs.size >= MAX_OPEN_GRAPHS && !graphs.has(question.folder)) stop();
    if (!child?.connected) {
      graphs.clear();
      child = fork(workerUrl('valhalla'), {
        execArgv: [],
        // Each of the pool's threads would open the graph for itself, and keep its own copy of the tiles.
        env: { ...process.env, UV_THREADPOOL_SIZE: '1' },
        serialization: 'advanced',
        stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      });
      // The question in hand hears of a failure below; this is for one that comes between questions.
      child.on('error', () => {}).unref();
      child.channel?.unref();
    }
    graphs.add(question.folder);
    const ended = new AbortController();
    const onExit = (code: number | null, killedBy: string | null) =>
      ended.abort(new Error(`Valhalla ended with ${killedBy ?? `code ${code}`}.`));
    const onAbort = () => ended.abort(signal?.reason);
    // While it runs, this timer also keeps a command from ending before its answer.
    const timer = setTimeout(() => ended.abort(new Error('Valhalla gave no answer in time.')), timeoutMs);
    const asked = child.once('exit', onExit);
    signal?.addEventListener('abort', onAbort);
    try {
      asked.send(question);
      const [answer] = await once(asked, 'message', { signal: ended.signal });
      idleTimer = setTimeout(stop, IDLE_MS).unref();
      return answer;
    } catch (error) {
      stop();
      throw ended.signal.reason ?? error;
    } finally {
      clearTimeout(timer);
      asked.off('exit', onExit);
      signal?.removeEventListener('abort', onAbort);
    }
  };
}

/** Gives each question to a free process, in the order asked. */
function createPool(size: number, timeoutMs: number) {
  const free = Array.from({ length: size }, () => createProcess(timeoutMs));
  const waiting: ((ask: (typeof free)[number]) => void)[] = [];

  return async <Name extends keyof ValhallaRequests>(question: Question<Name>, signal?: AbortSignal) => {
    const ask = free.pop() ?? (await new Promise<(typeof free)[number]>((resolve) => waiting.push(resolve)));
    try {
      signal?.throwIfAborted();
      const answer = await ask(question as Question, signal);
      if ('error' in answer) throw new Error(`Valhalla: ${answer.error}`);
      return answer.result as Awaited<ReturnType<ValhallaRequests[Name]>>;
    } finally {
      const next = waiting.shift();
      if (next) next(ask);
      else free.push(ask);
    }
  };
}

/** One core is left for requests. */
export const MATRIX_PROCESSES = Math.min(4, Math.max(1, availableParallelism() - 1));

/** Trips have a process of their own, so that the live map never waits for a plan. */
export const askQuickly = createPool(1, 30_000);
export const askAtLength = createPool(MATRIX_PROCESSES, 30 * 60_000);
