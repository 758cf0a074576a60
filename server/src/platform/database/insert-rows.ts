import { type Insertable, type RawBuilder, sql } from 'kysely';
import type { Tables } from './tables';
import type { TenantTransaction } from './tenant-transaction';

/**
 * Inserts any number of rows as one JSON parameter: far faster than a parameter a cell, and free of their
 * limit. A column that a row leaves out is null, not its default. `ending` is an `on conflict` or `returning` clause.
 */
export async function insertRows<Name extends keyof Tables, Returned = never>(
  tx: TenantTransaction,
  table: Name,
  rows: Partial<Record<keyof Insertable<Tables[Name]>, unknown>>[],
  ending: RawBuilder<unknown> = sql``,
): Promise<Returned[]> {
  if (rows.length === 0) return [];
  const owned = rows.map((row) => ({ ...row, organisation_id: tx.organisationId }));
  const json = JSON.stringify(owned, (_key, value: unknown) => value ?? undefined);
  const result = await sql<Returned>`insert into ${sql.table(table)}
    select * from jsonb_populate_recordset(null::${sql.table(table)}, ${json}::jsonb) ${ending}`.execute(
    tx.db,
  );
  return result.rows;
}
