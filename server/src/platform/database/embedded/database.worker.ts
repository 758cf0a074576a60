import { parentPort, workerData } from 'node:worker_threads';
import type { EngineReply, EngineRequest } from './engine-messages';
import { startPostgres } from './start-postgres';

const reply = (message: EngineReply) => parentPort?.postMessage(message);

function halt(reason: string): never {
  reply({ type: 'halted', reason });
  process.exit(1);
}

const haltOnError = (error: unknown) => halt(error instanceof Error ? error.message : String(error));

const postgres = await startPostgres(workerData, halt).catch(haltOnError);

// The wire protocol's AuthenticationOk and ReadyForQuery.
const greeting = Buffer.from('R\0\0\0\x08\0\0\0\0Z\0\0\0\x05I');

/** PostgreSQL has one session for its whole life here, so a new client gets the last one's, wiped. */
async function beginSession(): Promise<Uint8Array> {
  if (postgres.isInTransaction()) await postgres.exec('rollback');
  await postgres.exec('discard all');
  return greeting;
}

// Unlike `execProtocolRawSync` alone, the streaming call does not also parse and keep every row.
async function execute(bytes: Uint8Array): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  await postgres.execProtocolRawStream(bytes, {
    syncToFs: false,
    onRawData: (chunk) => chunks.push(chunk.slice()),
  });
  return Buffer.concat(chunks);
}

async function answer(request: EngineRequest): Promise<void> {
  if (request.type === 'close') {
    await postgres.close();
    process.exit(0);
  }
  // Every message starts with a letter, except a client's first.
  const isStartup = request.bytes[0] === 0;
  reply({ type: 'wire', bytes: await (isStartup ? beginSession() : execute(request.bytes)) });
}

let turn = Promise.resolve();
parentPort?.on('message', (request: EngineRequest) => {
  turn = turn.then(() => answer(request)).catch(haltOnError);
});
reply({ type: 'ready' });
