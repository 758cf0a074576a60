import { Worker } from 'node:worker_threads';
import { workerUrl } from '../../workers/worker-url';
import type { EngineReply, EngineRequest } from './engine-messages';

interface Exchange {
  sentAt: number;
  onReply: (bytes: Uint8Array) => void;
}

/** One life of PostgreSQL in a worker thread. Once it has ended, a new one recovers from the log. */
export class EngineThread {
  /** Rejects with the reason if the thread ends before it can take statements. */
  readonly ready: Promise<void>;
  /** Resolves with the reason once the thread is gone and has let go of the files. */
  readonly ended: Promise<string>;

  private readonly worker: Worker;
  private readonly exchanges: Exchange[] = [];
  private reason: string | undefined;

  constructor(folder: string) {
    // With a stack this deep, PostgreSQL refuses runaway recursion itself before it can crash the thread.
    const resourceLimits = { stackSizeMb: 128 };
    this.worker = new Worker(workerUrl('database'), { workerData: folder, resourceLimits });
    this.worker.on('error', (error) => {
      this.reason ??= error.message;
    });
    this.ended = new Promise((resolve) => {
      this.worker.once('exit', () => {
        this.exchanges.length = 0;
        resolve(this.reason ?? 'it exited');
      });
    });
    this.ready = new Promise((resolve, reject) => {
      this.worker.on('message', (reply: EngineReply) => {
        if (reply.type === 'ready') resolve();
        else if (reply.type === 'halted') this.reason ??= reply.reason;
        else this.exchanges.shift()?.onReply(reply.bytes);
      });
      void this.ended.then((reason) => {
        reject(
          new Error(`The database in ${folder} could not be opened: ${reason}. Nothing in it was deleted.`),
        );
      });
    });
  }

  /** When the statement now running was sent, by `performance.now()`. */
  get busySince(): number | undefined {
    return this.exchanges[0]?.sentAt;
  }

  /** Sends whole wire-protocol messages. `onReply` is never called if the thread ends first. */
  exchange(bytes: Uint8Array, onReply: Exchange['onReply']): void {
    this.exchanges.push({ sentAt: performance.now(), onReply });
    this.post({ type: 'wire', bytes });
  }

  /** Ends the thread wherever it is. That is as safe as a crash: only uncommitted work is lost. */
  kill(reason: string): void {
    this.reason ??= reason;
    void this.worker.terminate();
  }

  /** Shuts PostgreSQL down, so that the next start has nothing to recover. */
  async close(): Promise<void> {
    if (this.busySince === undefined) this.post({ type: 'close' });
    else this.kill('it was closed during a statement');
    await this.ended;
  }

  private post(request: EngineRequest): void {
    this.worker.postMessage(request);
  }
}
