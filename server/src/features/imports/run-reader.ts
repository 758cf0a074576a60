import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { workerUrl } from '../../platform/workers/worker-url';
import { type Message, message } from './reader/message';

export const READER_LIMITS = { seconds: 120, megabytes: 1024 };

/** Runs a worker that answers once, in a thread that is ended when it outgrows its memory or its time. */
export async function runReader<Answer>(
  name: string,
  workerData: unknown,
  limits = READER_LIMITS,
): Promise<Answer | { error: Message }> {
  const worker = new Worker(workerUrl(name), {
    workerData,
    // SheetJS prints what it thinks of a damaged file, which belongs in neither the log nor a command's output.
    stdout: true,
    stderr: true,
    resourceLimits: { maxOldGenerationSizeMb: limits.megabytes },
  });
  try {
    const [answer] = await once(worker, 'message', { signal: AbortSignal.timeout(limits.seconds * 1000) });
    return answer;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'ABORT_ERR' && code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    return { error: message('file.tooHeavy', limits) };
  } finally {
    await worker.terminate();
  }
}
