import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { workerUrl } from '../../platform/workers/worker-url';
import type { FileJob } from './reader/check-draft';
import { message } from './reader/message';
import type { ReadOptions } from './reader/read-jobs';
import { emptyReading, type Reading } from './reader/reading';

export interface ReaderInput {
  bytes: Uint8Array;
  options: ReadOptions;
}

/** Jobs cross as text, a batch apiece: cloning them all as objects would stall the request loop. */
export interface PackedReading extends Omit<Reading, 'jobs'> {
  jobCount: number;
  batches: string[];
}

export const READER_LIMITS = { seconds: 120, megabytes: 1024 };

export function unpackBatch(batch: string): FileJob[] {
  return JSON.parse(batch);
}

/** Reads a file in a thread of its own, which is ended when it outgrows its memory or its time. */
export async function readInWorker(input: ReaderInput, limits = READER_LIMITS): Promise<PackedReading> {
  const worker = new Worker(workerUrl('import-reader'), {
    workerData: input,
    resourceLimits: { maxOldGenerationSizeMb: limits.megabytes },
  });
  try {
    const [reading] = await once(worker, 'message', { signal: AbortSignal.timeout(limits.seconds * 1000) });
    return reading;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'ABORT_ERR' && code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    return { ...emptyReading(message('file.tooHeavy', limits)), jobCount: 0, batches: [] };
  } finally {
    await worker.terminate();
  }
}
