import type pg from 'pg';
import type { Logger } from 'pino';

// Autovacuum's default thresholds.
const tablesDue = `
  select relid::regclass::text as name
  from pg_stat_all_tables join pg_class on pg_class.oid = relid
  where relkind = 'r' and relpersistence <> 't' and relid <> 'pg_statistic'::regclass and (
    n_dead_tup > 50 + 0.2 * reltuples
    or n_mod_since_analyze > 50 + 0.1 * reltuples
    or age(relfrozenxid) > 200000000
  )`;

/** One statement at a time, so that requests take their turns in between. */
async function maintain(pool: pg.Pool): Promise<void> {
  const { rows } = await pool.query<{ name: string }>(tablesDue);
  for (const { name } of rows) await pool.query(`vacuum (analyze) ${name}`);
  await pool.query('checkpoint');
}

/**
 * Does the work of the autovacuum and checkpoint processes, which the engine lacks. It follows use rather than
 * a timer, so it never queues behind a long migration and makes the watchdog end it.
 */
export function scheduleMaintenance(pool: pg.Pool, log: Logger, intervalMs: number): void {
  let dueAt = performance.now() + intervalMs;
  pool.on('release', () => {
    if (performance.now() < dueAt || pool.ending) return;
    dueAt = Number.POSITIVE_INFINITY;
    maintain(pool)
      .catch((error) => {
        if (!pool.ending) log.error({ err: error }, 'Database maintenance failed');
      })
      .finally(() => {
        dueAt = performance.now() + intervalMs;
      });
  });
}
