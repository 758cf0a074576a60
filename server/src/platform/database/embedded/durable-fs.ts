import { fsyncSync } from 'node:fs';
import { NodeFS } from '@electric-sql/pglite/nodefs';

interface EmscriptenNodeFs {
  stream_ops: { fsync?: (stream: { nfd: number; path: string }) => number };
}

/** PGlite's file system answers fsync without doing it. This one passes it to the operating system. */
export class DurableFs extends NodeFS {
  /** How many times the write-ahead log has been flushed. */
  logFlushes = 0;

  /** `halt` must end the thread: PGlite swallows anything thrown here and acknowledges the commit. */
  constructor(
    folder: string,
    private readonly halt: (reason: string) => never,
  ) {
    super(folder);
  }

  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    emscriptenOpts.preRun?.push((module) => {
      (module.NODEFS as unknown as EmscriptenNodeFs).stream_ops.fsync = ({ nfd, path }) => {
        try {
          fsyncSync(nfd);
        } catch (error) {
          this.halt(`the disk failed to save ${path} (${error})`);
        }
        if (path.includes('/pg_wal/')) this.logFlushes++;
        return 0;
      };
    });
    return { emscriptenOpts };
  }
}
