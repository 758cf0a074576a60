import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { isDataDirLocked } from '../database/embedded/data-dir-lock';
import type { CommandReply } from './command-reply';
import { socketPath, withShortPath } from './socket-path';

// A first start makes the database and migrates it before it listens.
const startWaitMs = 120_000;

/** Whoever held the data has let go of it without taking the command, so the caller may open it itself. */
export class NoServerError extends Error {}

/** Returns nothing if nobody is listening, in which case the command was not delivered. */
async function deliver(path: string, body: string): Promise<CommandReply | undefined> {
  try {
    const request = httpRequest({ socketPath: path, method: 'POST', agent: false }).end(body);
    const [response] = await once(request, 'response');
    return (await json(response)) as CommandReply;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ECONNREFUSED') return undefined;
    if (syscall === 'connect') throw error;
    throw new Error(
      'The server stopped before it answered. The command may or may not have been carried out.',
    );
  }
}

/** Runs a command inside the server that holds `dataDir`, waiting for one that is still starting. */
export async function sendCommand(dataDir: string, request: unknown): Promise<unknown> {
  const deadline = performance.now() + startWaitMs;
  while (performance.now() < deadline) {
    const reply = await withShortPath(socketPath(dataDir), (path) => deliver(path, JSON.stringify(request)));
    if (reply?.ok) return reply.result;
    if (reply) throw new Error(reply.message);
    if (!isDataDirLocked(dataDir)) throw new NoServerError(`No server is running on ${dataDir}.`);
    await setTimeout(200);
  }
  throw new Error(`The process that is using ${dataDir} has taken no commands for ${startWaitMs / 1000} s.`);
}
