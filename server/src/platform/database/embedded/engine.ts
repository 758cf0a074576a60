import type { Logger } from 'pino';
import { EngineThread } from './engine-thread';

/** Keeps at most one thread on the folder, and starts the next when it is needed. */
export class Engine {
  thread: EngineThread | undefined;
  /** Called when the current thread ends, with the error for whoever was using it. */
  onLoss: ((error: Error) => void) | undefined;
  private closing = false;

  constructor(
    private readonly folder: string,
    private readonly log: Logger,
  ) {}

  async running(): Promise<EngineThread> {
    if (this.closing) throw new Error('The database is closed.');
    this.thread ??= this.start();
    const { thread } = this;
    await thread.ready;
    return thread;
  }

  async close(): Promise<void> {
    this.closing = true;
    await this.thread?.close();
  }

  private start(): EngineThread {
    const thread = new EngineThread(this.folder);
    void thread.ended.then(() => {
      this.thread = undefined;
    });
    void thread.ready.then(
      async () => {
        const reason = await thread.ended;
        if (!this.closing) this.log.error({ reason }, 'The database stopped, and will restart');
        this.onLoss?.(new Error(`The database stopped: ${reason}`));
      },
      // A failed start is reported to those who wait for it.
      () => undefined,
    );
    return thread;
  }
}
