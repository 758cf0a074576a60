import type { RecordKind } from '@kerbside/domain/connectors/connector';
import { type Expression, type SqlBool, sql } from 'kysely';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { newId } from '../../platform/ids';
import { announceToMembers } from '../users/announce-to-members';
import { SYNC_CONNECTION } from './connections';

const ROWS_AT_ONCE = 1000;

type Work = 'reads_due' | 'writes_due';

const oneMore = (work: Work) => ({ [work]: sql<number>`connector_records.${sql.ref(work)} + 1` });

/** Notes that orders are to be read, or invoices sent. An event's content is never trusted to be the latest. */
export async function addRecords(
  tx: TenantTransaction,
  connection_id: string,
  kind: RecordKind,
  keys: string[],
): Promise<void> {
  const work = kind === 'order' ? 'reads_due' : 'writes_due';
  const row = { connection_id, kind, state: 'pending', [work]: 1, updated_at: tx.now } as const;
  // In one order, so that two deliveries cannot deadlock.
  const rows = [...new Set(keys)].sort().map((key) => ({ ...row, id: newId(), key }));
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    await tx.db
      .insertInto('connector_records')
      .values(rows.slice(start, start + ROWS_AT_ONCE))
      .onConflict((conflict) =>
        conflict.columns(['organisation_id', 'connection_id', 'kind', 'key']).doUpdateSet(oneMore(work)),
      )
      .execute();
  }
  if (rows.length === 0) return;
  tx.enqueue(SYNC_CONNECTION, { id: connection_id });
  announceToMembers(tx, 'Connection');
}

/** The same for records that exist. */
export async function markRecords(
  tx: TenantTransaction,
  work: Work,
  which: Expression<SqlBool>,
): Promise<void> {
  const marked = await tx.db
    .updateTable('connector_records')
    .set(oneMore(work))
    .where(which)
    .returning('connection_id')
    .execute();
  for (const id of new Set(marked.map((record) => record.connection_id))) tx.enqueue(SYNC_CONNECTION, { id });
  if (marked.length > 0) announceToMembers(tx, 'Connection');
}

/** Reads and sends again whatever, of these, went wrong or is waiting. */
export async function retryRecords(tx: TenantTransaction, which: Expression<SqlBool>): Promise<void> {
  await markRecords(tx, 'reads_due', sql`${which} and kind = 'order' and state in ('problem', 'waiting')`);
  await markRecords(tx, 'writes_due', sql`${which} and write_problem is not null`);
}
