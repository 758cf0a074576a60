import type { Change } from '../../../integrations/connectors/adapter';
import { ConnectorError } from '../../../integrations/connectors/connector-error';
import { addSeconds } from '../../../platform/clock';
import { anyText } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { message } from '../../../platform/messages';
import { updateConnection, webhookOf } from '../connections';
import { addRecords } from '../records';
import type { Connection } from '../tables';
import type { Turn } from './turn';

/** Allows for a clock that differs from ours, and for a search index that lags. */
const OVERLAP_SECONDS = 10 * 60;
const MINUTES_WITHOUT_WEBHOOKS = 5;

/** Without webhooks, as with a key that may only read, catching up still brings every order. */
async function keepWebhooks({ services, adapter, session, connection }: Turn) {
  if (!services.config.publicUrl) return { has_webhooks: false, problem: null };
  try {
    return {
      has_webhooks: await adapter.keepWebhooks(session, webhookOf(services, connection)),
      problem: null,
    };
  } catch (error) {
    if (!(error instanceof ConnectorError && error.kind === 'refused')) throw error;
    return { has_webhooks: false, problem: message('connectors.noWebhooks', { detail: error.message }) };
  }
}

async function findMissed(tx: TenantTransaction, { id, starts_at }: Connection, changes: Change[]) {
  const known = await tx.db
    .selectFrom('connector_records')
    .select(['key', 'version'])
    .where('connection_id', '=', id)
    .where('kind', '=', 'order')
    .where('key', '=', anyText(changes.map((change) => change.id)))
    .execute();
  const versions = new Map(known.map(({ key, version }) => [key, version]));
  return changes
    .filter((change) =>
      versions.has(change.id) ? versions.get(change.id) !== change.version : change.placedAt >= starts_at,
    )
    .map((change) => change.id);
}

async function finish(
  tx: TenantTransaction,
  { adapter, connection: { id } }: Turn,
  startedAt: Date,
  webhooks: Pick<Connection, 'has_webhooks' | 'problem'>,
): Promise<void> {
  await updateConnection(tx, id, {
    ...webhooks,
    caught_up_to: startedAt,
    catch_up_started_at: null,
    catch_up_page: null,
    checked_at: tx.now,
    failures: 0,
  });
  const minutes = webhooks.has_webhooks ? adapter.catchUpMinutes : MINUTES_WITHOUT_WEBHOOKS;
  // Unless another was asked for meanwhile.
  await tx.db
    .updateTable('connections')
    .set({ catch_up_at: addSeconds(tx.now, minutes * 60) })
    .where('id', '=', id)
    .where('catch_up_at', '<=', startedAt)
    .execute();
}

/** Lists one page of what has changed since the last catch-up, and notes the orders that we have not seen so. */
export async function catchUp(turn: Turn): Promise<void> {
  const { services, inTenant, adapter, session, connection } = turn;
  const { id, caught_up_to, catch_up_page } = connection;
  const startedAt = connection.catch_up_started_at ?? services.clock();
  const since = addSeconds(caught_up_to, -OVERLAP_SECONDS);
  const { changes, next } = await adapter.listChanges(session, since, catch_up_page);
  const webhooks = next ? null : await keepWebhooks(turn);

  await inTenant(async (tx) => {
    if (webhooks) await finish(tx, turn, startedAt, webhooks);
    else await updateConnection(tx, id, { catch_up_started_at: startedAt, catch_up_page: next });
    await addRecords(tx, id, 'order', await findMissed(tx, connection, changes));
  });
}
