import { sql, type UpdateObject } from 'kysely';
import type { SourceOrder, Written } from '../../../integrations/connectors/adapter';
import { ConnectorError, storable } from '../../../integrations/connectors/connector-error';
import type { Organisation } from '../../../platform/actor';
import type { Tables } from '../../../platform/database/tables';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { message } from '../../../platform/messages';
import { announceToMembers } from '../../users/announce-to-members';
import { sendInvoice } from '../invoices/send-invoice';
import { applyOrder } from '../orders/apply-order';
import { reportProgress } from '../orders/report-progress';
import type { Connection, ConnectorRecord } from '../tables';
import type { Turn } from './turn';

/** Counted only while the service answers a catch-up, so that one bad order cannot hold up the others for ever. */
const MAX_TRIES = 4;
const MAX_NUMBER_LENGTH = 100;
const MAX_REASON_LENGTH = 1000;

async function updateRecord(
  tx: TenantTransaction,
  id: string,
  values: UpdateObject<Tables, 'connector_records'>,
) {
  await tx.db
    .updateTable('connector_records')
    .set({ updated_at: tx.now, ...values })
    .where('id', '=', id)
    .execute();
  announceToMembers(tx, 'Connection');
}

const afterRead = ({ reads_due }: ConnectorRecord) => ({
  reads_due: sql<number>`reads_due - ${reads_due}`,
  tries: 0,
});
const afterWrite = ({ writes_due }: ConnectorRecord) => ({
  writes_due: sql<number>`writes_due - ${writes_due}`,
  tries: 0,
});

/** The job and the record change together, so an order that is read again makes no second job. */
export async function takeOrder(
  tx: TenantTransaction,
  { organisation, connection }: { organisation: Organisation; connection: Connection },
  record: ConnectorRecord,
  order: SourceOrder | null,
): Promise<void> {
  const outcome = await applyOrder(tx, organisation, connection, record, order);
  if (!outcome) {
    await tx.db
      .deleteFrom('connector_records')
      .where('id', '=', record.id)
      .where('reads_due', '=', record.reads_due)
      .execute();
    return announceToMembers(tx, 'Connection');
  }
  await updateRecord(tx, record.id, {
    ...outcome,
    ...afterRead(record),
    ...(order && { number: storable(order.number, MAX_NUMBER_LENGTH), version: order.version }),
    reason: outcome.reason && storable(outcome.reason, MAX_REASON_LENGTH),
    applied: outcome.applied && JSON.stringify(outcome.applied),
  });
}

async function read(turn: Turn, record: ConnectorRecord): Promise<void> {
  const order = await turn.adapter.readOrder(turn.session, record.key);
  await turn.inTenant((tx) => takeOrder(tx, turn, record, order));
}

async function write(turn: Turn, record: ConnectorRecord): Promise<void> {
  const written = { ...record.written };
  const remember = (step: Written) =>
    turn.inTenant((tx) =>
      updateRecord(tx, record.id, { written: JSON.stringify(Object.assign(written, step)) }),
    );
  const ledger = { settings: turn.connection.settings, written, remember };
  const outcome = await (record.kind === 'order'
    ? reportProgress(turn, record, ledger)
    : sendInvoice(turn, record, ledger));
  await turn.inTenant((tx) =>
    updateRecord(tx, record.id, { ...outcome, ...afterWrite(record), write_problem: null }),
  );
}

/** Reads an order, or writes back. Throws what concerns the whole connection. */
export async function workOnRecord(turn: Turn, record: ConnectorRecord): Promise<void> {
  const isRead = record.reads_due > 0;
  try {
    await (isRead ? read(turn, record) : write(turn, record));
  } catch (error) {
    const known = error instanceof ConnectorError ? error : null;
    if (known?.kind === 'expired' || known?.kind === 'throttled') throw error;
    if (known?.kind === 'refused' || record.tries + 1 >= MAX_TRIES) {
      const reason = known?.message ?? message('connectors.fault');
      const values = isRead
        ? { ...afterRead(record), state: 'problem' as const, reason }
        : { ...afterWrite(record), write_problem: reason };
      return turn.inTenant((tx) => updateRecord(tx, record.id, values));
    }
    await turn.inTenant((tx) => updateRecord(tx, record.id, { tries: record.tries + 1 }));
    throw error;
  }
}
