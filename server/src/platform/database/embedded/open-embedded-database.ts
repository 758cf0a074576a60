import { resolve } from 'node:path';
import type pg from 'pg';
import type { Logger } from 'pino';
import { ConfigError } from '../../../config';
import { createEnginePool } from './create-engine-pool';
import { lockDataDir } from './data-dir-lock';
import { Engine } from './engine';
import { scheduleMaintenance } from './maintenance';
import { startWatchdog } from './watchdog';

interface EmbeddedDatabaseOptions {
  dataDir: string;
  log: Logger;
  /** How long one caller may keep others waiting for the connection. */
  patienceMs?: number;
  maintenanceIntervalMs?: number;
}

export interface EmbeddedDatabase {
  /** It has one connection: asking it for another inside a transaction blocks until the watchdog steps in. */
  pool: pg.Pool;
  close(): Promise<void>;
}

/** Opens the PostgreSQL in `<dataDir>/database`. Throws `DataDirLockedError` if another process has it open. */
export async function openEmbeddedDatabase({
  dataDir,
  log,
  patienceMs = 30_000,
  maintenanceIntervalMs = 60_000,
}: EmbeddedDatabaseOptions): Promise<EmbeddedDatabase> {
  const unlock = await lockDataDir(dataDir);
  const engine = new Engine(resolve(dataDir, 'database'), log);
  try {
    await engine.running();
  } catch (error) {
    unlock();
    throw new ConfigError((error as Error).message);
  }

  const pool = createEnginePool(engine, log);
  const stopWatchdog = startWatchdog({ pool, engine, log, patienceMs });
  scheduleMaintenance(pool, log, maintenanceIntervalMs);

  async function shutDown(): Promise<void> {
    // Kysely's `destroy` may have ended the pool already.
    if (!pool.ending) await pool.end();
    stopWatchdog();
    await engine.close();
    unlock();
  }

  let closed: Promise<void> | undefined;
  return { pool, close: () => (closed ??= shutDown()) };
}
