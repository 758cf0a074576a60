import { expect, vi } from 'vitest';
import type { World } from './world';

const KEY_COLUMNS = ['id', 'job_id', 'vehicle_id', 'user_id'];

/** What follows an earlier change, such as a job's price, must be written before its rows are hashed. */
const FOLLOWERS = `select name from pgboss.job
  where state < 'completed' and (data -> 'data' ? 'changes' or name like 'reprice-%')`;

/** Gives a function that hashes, in every table, the rows that are or that point at some things. */
export async function createFingerprinter({ server: { services } }: World) {
  const { pool } = services.database;
  const { rows: tables } = await pool.query<{ name: string; keys: string[] }>(
    `select table_name as name, array_agg(column_name::text) as keys from information_schema.columns
      where table_schema = 'public' and data_type = 'uuid' and column_name = any($1) group by 1`,
    [KEY_COLUMNS],
  );
  // Live ETAs move with the clock, whatever is called.
  const hashes = tables
    .filter(({ name }) => name !== 'live_etas')
    .map(({ name, keys }) => {
      const concerned = keys.map((key) => `${key} = any($1::uuid[])`).join(' or ');
      return `(select md5(string_agg(kept::text, '' order by kept::text)) from ${name} kept where ${concerned}) as ${name}`;
    });
  return async (ids: string[]) => {
    await vi.waitFor(async () => expect((await pool.query(FOLLOWERS)).rows).toEqual([]), {
      timeout: 30_000,
      interval: 20,
    });
    return (await pool.query(`select ${hashes.join(', ')}`, [ids])).rows[0];
  };
}
