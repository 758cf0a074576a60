import { type SelectQueryBuilder, sql } from 'kysely';
import type { Tables } from '../../platform/database/tables';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { DailyChore } from './daily-chore';

const ROWS_PER_STEP = 1000;

/** A chore that deletes from a table the rows whose ids `expired` selects. */
export function purgeChore<Table extends keyof Tables>(
  name: string,
  table: Table,
  expired: (tx: TenantTransaction) => SelectQueryBuilder<Tables, Table, { id: string }>,
): DailyChore {
  return {
    name,
    async step(tx) {
      const ids = expired(tx).limit(ROWS_PER_STEP);
      const { numAffectedRows } = await sql`delete from ${sql.table(table)} where id in ${ids}`.execute(
        tx.db,
      );
      return Number(numAffectedRows) === ROWS_PER_STEP ? 'more' : null;
    },
  };
}
