import { sql } from 'kysely';
import type { Services } from '../../../platform/services';
import type { JobFilter } from '../../jobs/views/job-filter';
import { countJobs, type Viewer } from '../../jobs/views/list-jobs';

const ROWS_A_STATEMENT = 5000;

/**
 * Fills an organisation with varied copies of its first job, spread back over some days, far faster than the
 * API could. They have no items and no history.
 */
export async function copyJob(
  { database: { pool } }: Services,
  organisationId: string,
  { count, days }: { count: number; days: number },
): Promise<void> {
  const { rows } = await pool.query(
    'select id from jobs where organisation_id = $1 order by created_at limit 1',
    [organisationId],
  );
  for (let first = 1; first <= count; first += ROWS_A_STATEMENT) {
    await pool.query(
      `insert into jobs select copy.*
      from (select to_jsonb(jobs) as fields, date from jobs where organisation_id = $1 and id = $5) model,
        generate_series($2::int, $3::int) number,
        jsonb_populate_record(null::jobs, model.fields || jsonb_build_object(
          'id', gen_random_uuid(),
          'created_at', (model.fields ->> 'created_at')::timestamptz + interval '1 second',
          'tracking_token', md5(number::text),
          'date', model.date - number % $4::int,
          'do_number', 'DO-' || lpad(number::text, 7, '0'),
          'address', number % 200 || ' ' || translate(left(md5((number % 5000)::text), 8), '0123456789', 'ilmnoprstu') || ' Street',
          'deliver_to_collect_from', translate(left(md5(number::text), 12), '0123456789', 'ilmnoprstu'),
          'phone_number', '+4236' || lpad((number::bigint * 7919 % 1000000)::text, 6, '0')
        )) copy`,
      [organisationId, first, Math.min(first + ROWS_A_STATEMENT - 1, count), days, rows[0]?.id],
    );
  }
  await pool.query('vacuum (analyze) jobs, job_search');
}

/** Counts the matches, and asks PostgreSQL whether it read the search index for them. */
export async function countIndexSearches(viewer: Viewer, filter: JobFilter) {
  async function scans() {
    const query = sql<{
      scans: number;
    }>`select pg_stat_get_xact_numscans('job_search_text'::regclass)::int as scans`;
    return (await query.execute(viewer.tx.db)).rows[0]?.scans ?? 0;
  }
  const before = await scans();
  const total = await countJobs(viewer, filter);
  return { total, usedIndex: (await scans()) > before };
}
