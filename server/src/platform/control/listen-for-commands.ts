import { once } from 'node:events';
import { chmod, mkdir, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { dirname } from 'node:path';
import { json } from 'node:stream/consumers';
import type { CommandReply } from './command-reply';
import { socketPath, withShortPath } from './socket-path';

/**
 * Lets the command line reach the process that has the embedded database open. Call it only while holding that
 * database's lock. The socket lies in a folder that only its owner can enter, which is its whole protection.
 */
export async function listenForCommands(
  dataDir: string,
  handle: (request: unknown) => Promise<unknown>,
): Promise<{ close(): Promise<void> }> {
  const path = socketPath(dataDir);
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await chmod(dirname(path), 0o700);
  // A killed server leaves its socket behind.
  await rm(path, { force: true });

  const server = createServer(async (request, response) => {
    const encode = (reply: CommandReply) => JSON.stringify(reply);
    try {
      response.end(encode({ ok: true, result: await handle(await json(request)) }));
    } catch (error) {
      response.end(encode({ ok: false, message: error instanceof Error ? error.message : String(error) }));
    }
  });
  await withShortPath(path, (shortPath) => once(server.listen(shortPath), 'listening'));

  return {
    async close() {
      await once(server.close(), 'close');
      await rm(path, { force: true });
    },
  };
}
