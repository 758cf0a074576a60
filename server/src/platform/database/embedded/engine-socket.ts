import { Duplex } from 'node:stream';
import type { Engine } from './engine';
import type { EngineThread } from './engine-thread';

const terminateMessage = 'X'.charCodeAt(0);

/**
 * Stands in for the TCP socket of a `pg` client. It is tied to one thread: a client in mid-transaction must
 * fail, not carry on outside its transaction in the next.
 */
export class EngineSocket extends Duplex {
  private thread: EngineThread | undefined;

  constructor(private readonly engine: Engine) {
    super();
  }

  connect(): void {
    this.engine.running().then(
      (thread) => {
        if (this.destroyed) return;
        this.thread = thread;
        this.engine.onLoss = (error) => this.destroy(error);
        this.emit('connect');
      },
      (error: Error) => this.destroy(error),
    );
  }

  // `pg` corks the messages of one statement, so they arrive here together and cost one trip to the thread.
  override _writev(chunks: { chunk: Buffer }[], done: () => void): void {
    const bytes = Buffer.concat(chunks.map(({ chunk }) => chunk));
    if (bytes[0] !== terminateMessage) {
      this.thread?.exchange(bytes, (reply) => {
        if (!this.destroyed) this.push(reply);
      });
    }
    done();
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }

  override _read(): void {}

  // Socket options that `pg` sets, which mean nothing here.
  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}
}
