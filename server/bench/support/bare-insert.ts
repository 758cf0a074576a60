import { MAX_JOBS_PER_BATCH } from '@kerbside/domain/jobs/job-limits';
import { type RawBuilder, sql } from 'kysely';
import type { TenantTransaction } from '../../src/platform/database/tenant-transaction';
import type { Services } from '../../src/platform/services';

const TABLES = { jobs: 'id', job_items: 'job_id', job_milestones: 'job_id' };

/** The columns in which any of the organisation's rows has a value. */
async function listFilledColumns({ db }: TenantTransaction, table: string) {
  const { rows } = await sql<{ name: string; type: string }>`
    select attname as name, format_type(atttypid, atttypmod) as type from pg_attribute
    where attrelid = ${table}::regclass and attname != 'organisation_id' and attname in (
      select jsonb_object_keys(jsonb_strip_nulls(to_jsonb(sample))) from (select * from ${sql.table(table)} limit 500) sample
    )`.execute(db);
  return rows;
}

/**
 * Readies, ahead of any timing, the statements that copy an organisation's jobs, items and history to another: one
 * for each table and 500 jobs, each column a ready array, and nothing checked or asked.
 */
export async function prepareBareInsert({ inTenant }: Services, sourceId: string) {
  const batches = await inTenant(sourceId, async (tx) => {
    const ids = (await tx.db.selectFrom('jobs').select('id').orderBy('id').execute()).map(({ id }) => id);
    const statements: RawBuilder<unknown>[][] = [];
    for (const [table, key] of Object.entries(TABLES)) {
      const columns = await listFilledColumns(tx, table);
      const names = sql.join(columns.map(({ name }) => sql.id(name)));
      // An array of arrays would be flattened, so those travel as text.
      const carried = (type: string) => sql.raw(type.endsWith('[]') ? 'text' : type);
      for (let start = 0; start < ids.length; start += MAX_JOBS_PER_BATCH) {
        const { rows } = await sql<Record<string, string>>`
          select ${sql.join(columns.map(({ name }) => sql`array_agg(${sql.id(name)}::text)::text as ${sql.id(name)}`))}
          from ${sql.table(table)} where ${sql.id(key)} = any(${ids.slice(start, start + MAX_JOBS_PER_BATCH)}::uuid[])`.execute(
          tx.db,
        );
        const arrays = columns.map(({ name, type }) => sql`${rows[0]?.[name]}::${carried(type)}[]`);
        const cast = columns.map(({ name, type }) => sql`${sql.id(name)}::${sql.raw(type)}`);
        const batch = start / MAX_JOBS_PER_BATCH;
        statements[batch] = [
          ...(statements[batch] ?? []),
          sql`insert into ${sql.table(table)} (${names})
            select ${sql.join(cast)} from unnest(${sql.join(arrays)}) as given (${names})`,
        ];
      }
    }
    return statements;
  });

  return async (organisationId: string): Promise<void> => {
    for (const statements of batches) {
      await inTenant(organisationId, async ({ db }) => {
        for (const statement of statements) await statement.execute(db);
      });
    }
  };
}
