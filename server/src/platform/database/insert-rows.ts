import { type Insertable, type RawBuilder, sql } from 'kysely';
import type { Tables } from './tables';
import type { TenantTransaction } from './tenant-transaction';

/** Nulls are left out, for size. A replacer would do it at several times the cost. */
function toRecord(row: Record<string, unknown>, organisationId: string): Record<string, unknown> {
  const record: Record<string, unknown> = {};
  for (const name in row) if (row[name] !== null) record[name] = row[name];
  record.organisation_id = organisationId;
  return record;
}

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
  const json = JSON.stringify(rows.map((row) => toRecord(row, tx.organisationId)));
  const result = await sql<Returned>`insert into ${sql.table(table)}
    select * from jsonb_populate_recordset(null::${sql.table(table)}, ${json}::jsonb) ${ending}`.execute(
    tx.db,
  );
  return result.rows;
}
