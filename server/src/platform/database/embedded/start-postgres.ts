import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { prepareCluster } from './cluster';
import { DurableFs } from './durable-fs';

const settings = {
  fsync: 'on',
  // The default, fdatasync, does nothing under Emscripten.
  wal_sync_method: 'fsync',
  synchronous_commit: 'on',
  // Lesser errors go to the client. With no prefix, only PostgreSQL itself can begin a line with PANIC.
  log_min_messages: 'fatal',
  log_line_prefix: '',
};

const startParams = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]),
];

/** Starts PostgreSQL in this thread. `halt` is called when it cannot safely go on, and must end the thread. */
export async function startPostgres(folder: string, halt: (reason: string) => never): Promise<PGlite> {
  await prepareCluster(folder);
  const fs = new DurableFs(folder, halt);
  const postgres = await PGlite.create({
    fs,
    startParams,
    extensions: { pg_trgm },
    onStderr: (line) => /^(PANIC|FATAL): /.test(line) && halt(line),
  });
  haltOnCrash(postgres, halt);

  const flushesBefore = fs.logFlushes;
  await postgres.exec(`select pg_logical_emit_message(true, 'kerbside', 'start')`);
  if (fs.logFlushes === flushesBefore) halt('a trial commit did not reach the disk');
  return postgres;
}

/** PGlite carries on after a crash inside a statement, such as a stack overflow, with its memory in any state. */
function haltOnCrash({ Module: module }: PGlite, halt: (reason: string) => never): void {
  const sqlErrorStatus = 100;
  const runOnce = module._PostgresMainLoopOnce;
  module._PostgresMainLoopOnce = () => {
    try {
      runOnce();
    } catch (error) {
      if ((error as { status?: number }).status === sqlErrorStatus) throw error;
      halt(`a statement crashed it (${error})`);
    }
  };
}
