import { Worker } from 'node:worker_threads';
import { workerUrl } from '../workers/worker-url';
import type { PdfOperations } from './pdf.worker';

const IDLE_MILLISECONDS = 120_000;
// A small nursery, because nearly all that drawing allocates dies at once.
const RESOURCE_LIMITS = { maxOldGenerationSizeMb: 768, maxYoungGenerationSizeMb: 24 };

type Answer = { number: number; result?: unknown; error?: Error };

function startThread() {
  const worker = new Worker(workerUrl('pdf'), { resourceLimits: RESOURCE_LIMITS });
  const waiting = new Map<number, (answer: Answer) => void>();
  let [calls, borrowers] = [0, 0];
  let idleTimer: NodeJS.Timeout | undefined;
  let failure: Error | undefined;

  function end(error: Error): void {
    failure ??= error;
    for (const [number, settle] of waiting) settle({ number, error });
  }
  worker.on('message', (answer: Answer) => waiting.get(answer.number)?.(answer));
  worker.on('error', end);
  worker.on('exit', () => end(new Error('The PDF thread has stopped.')));

  return {
    hasEnded: () => failure !== undefined,

    call<Name extends keyof PdfOperations>(name: Name, input: Parameters<PdfOperations[Name]>[0]) {
      return new Promise<Awaited<ReturnType<PdfOperations[Name]>>>((resolve, reject) => {
        if (failure) return reject(failure);
        const number = calls++;
        worker.postMessage({ number, name, input });
        waiting.set(number, ({ result, error }) => {
          waiting.delete(number);
          if (error) reject(error);
          else resolve(result as Parameters<typeof resolve>[0]);
        });
      });
    },

    borrow() {
      borrowers++;
      clearTimeout(idleTimer);
      worker.ref();
    },

    giveBack() {
      if (--borrowers > 0) return;
      worker.unref();
      idleTimer = setTimeout(() => {
        end(new Error('The PDF thread was idle.'));
        void worker.terminate();
      }, IDLE_MILLISECONDS).unref();
    },
  };
}

let current: ReturnType<typeof startThread> | undefined;

/**
 * The process's one thread for PDFs. Documents take turns on it, a batch at a time, so a long one never holds up
 * a short one. It keeps its fonts while there is work, and ends when there has been none for a while.
 */
export function borrowPdfThread() {
  if (!current || current.hasEnded()) current = startThread();
  current.borrow();
  return { call: current.call, giveBack: current.giveBack };
}
