import { type SqlBool, sql } from 'kysely';
import type { Session } from '../../../integrations/connectors/adapter';
import { ADAPTERS } from '../../../integrations/connectors/adapters';
import { ConnectorError } from '../../../integrations/connectors/connector-error';
import { expired } from '../../../integrations/connectors/tokens';
import { addSeconds } from '../../../platform/clock';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { message } from '../../../platform/messages';
import type { Task, TaskContext } from '../../../platform/queue/task';
import type { Services } from '../../../platform/services';
import { findDueConnections } from '../../credentials/find-connections';
import { readOrganisation } from '../../credentials/read-actor';
import { openSecrets, SYNC_CONNECTION, sealSecrets } from '../connections';
import type { Connection } from '../tables';
import { catchUp } from './catch-up';
import { HOLD_SECONDS, type Hold, HoldLostError, takeHold } from './hold';
import { suspend } from './suspend';
import { workOnRecord } from './work-on-record';

/** A turn begins no step after this long, so that one busy shop keeps no worker to itself. */
const TURN_SECONDS = 20;

/** What is next to do, as the connection stands now. Orders that have been failing go last. */
async function findStep(tx: TenantTransaction, id: string) {
  const connection = await tx.db
    .selectFrom('connections')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  const organisation = await readOrganisation(tx);
  if (!organisation || connection?.status !== 'active') return null;
  if (connection.paused_until && connection.paused_until > tx.now) return null;
  if (connection.catch_up_at <= tx.now) return { organisation, connection };
  const record = await tx.db
    .selectFrom('connector_records')
    .selectAll()
    .where('connection_id', '=', id)
    .where(sql<SqlBool>`reads_due + writes_due > 0`)
    .orderBy('tries')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  return record ? { organisation, connection, record } : null;
}

/** Locks a connection, unless it has been reconnected or uninstalled since these secrets were read. */
function lockUnchanged(tx: TenantTransaction, { id, secrets }: Connection) {
  return tx.db
    .selectFrom('connections')
    .select('id')
    .where('id', '=', id)
    .where('secrets', '=', secrets)
    .forNoKeyUpdate()
    .executeTakeFirst();
}

function openSession({ services, inTenant }: TaskContext, connection: Connection): Session {
  const secrets = openSecrets(services, connection);
  if (!secrets) throw expired();
  if (!ADAPTERS[connection.service].isSetUp(services.config))
    throw new ConnectorError('unavailable', message('connectors.unavailable.not_set_up'));
  const session: Session = {
    ...services,
    account: connection.account,
    secrets,
    async saveSecrets(next) {
      session.secrets = next;
      const sealed = sealSecrets(services, connection.id, next);
      await inTenant(async (tx) => {
        if (!(await lockUnchanged(tx, connection))) return;
        await tx.db
          .updateTable('connections')
          .set({ secrets: sealed })
          .where('id', '=', connection.id)
          .execute();
        connection.secrets = sealed;
      });
    },
  };
  return session;
}

/** Answers whether there was anything to do. */
async function takeStep(context: TaskContext, { inTenant }: Hold, id: string): Promise<boolean> {
  const { services } = context;
  const step = await inTenant((tx) => findStep(tx, id));
  if (!step) return false;
  const { connection, record } = step;
  try {
    const turn = {
      services,
      inTenant,
      ...step,
      adapter: ADAPTERS[connection.service],
      // A token that has been rotated is stored even after a takeover, or it would be lost.
      session: openSession(context, connection),
    };
    await (record ? workOnRecord(turn, record) : catchUp(turn));
  } catch (err) {
    if (err instanceof HoldLostError) throw err;
    if (!(err instanceof ConnectorError)) services.log.error({ err, connectionId: id }, 'connector failed');
    const failure =
      err instanceof ConnectorError ? err : new ConnectorError('unavailable', message('connectors.fault'));
    await inTenant(async (tx) => {
      if (await lockUnchanged(tx, connection)) await suspend(tx, connection, failure);
    });
  }
  return true;
}

export const syncConnection: Task<{ id: string }> = {
  ...SYNC_CONNECTION,
  timeoutSeconds: HOLD_SECONDS,
  concurrency: 4,
  async run({ id }, context) {
    const { services, inTenant } = context;
    const hold = await takeHold(context, id);
    if (!hold) return;
    const endsAt = addSeconds(services.clock(), TURN_SECONDS);
    try {
      while (services.clock() < endsAt && (await takeStep(context, hold, id)));
    } catch (error) {
      if (!(error instanceof HoldLostError)) throw error;
    } finally {
      await inTenant(async (tx) => {
        await hold.release(tx);
        // An event that came during the turn found the connection held.
        if (await findStep(tx, id)) tx.enqueue(SYNC_CONNECTION, { id });
      });
    }
  },
};

export async function queueDueConnections(services: Services): Promise<void> {
  for (const { organisation_id, id } of await findDueConnections(services))
    await services.inTenant(organisation_id, async (tx) => tx.enqueue(SYNC_CONNECTION, { id }));
}
