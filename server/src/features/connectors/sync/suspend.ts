import type { ConnectorError } from '../../../integrations/connectors/connector-error';
import { addSeconds } from '../../../platform/clock';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { message } from '../../../platform/messages';
import { selectMembers } from '../../credentials/read-actor';
import { queueMessages } from '../../notifications/outbox/queue-messages';
import { labelOf, SYNC_CONNECTION, updateConnection } from '../connections';
import type { Connection } from '../tables';

const FIRST_PAUSE_SECONDS = 30;
const LONGEST_PAUSE_SECONDS = 30 * 60;

/** Nobody may open the integration page for weeks, and meanwhile no order comes in. */
async function askToReconnect(tx: TenantTransaction, { id, service, name }: Connection): Promise<void> {
  const administrators = await selectMembers(tx.db).where('role', 'in', ['owner', 'super_admin']).execute();
  const words = { name, service: labelOf(service) };
  await queueMessages(
    tx,
    administrators.map(({ email }) => ({
      channel: 'email',
      address: email,
      name: message('connectors.mail.name'),
      subject: message('connectors.mail.subject', words),
      body: message('connectors.mail.body', words),
      extras: { action: { label: message('connectors.mail.action'), url: `/#/integration-page/${id}` } },
    })),
  );
}

/** Stops a connection until it is reconnected, or leaves its service alone for a while. Its work waits. */
export async function suspend(
  tx: TenantTransaction,
  connection: Connection,
  error: ConnectorError,
): Promise<void> {
  const { id, failures } = connection;
  if (error.kind === 'expired') {
    await updateConnection(tx, id, { status: 'expired', problem: error.message });
    return askToReconnect(tx, connection);
  }
  if (error.kind === 'throttled') {
    const paused_until = addSeconds(tx.now, error.waitSeconds);
    tx.enqueue(SYNC_CONNECTION, { id }, paused_until);
    return updateConnection(tx, id, { paused_until, failures: 0 });
  }
  await updateConnection(tx, id, {
    paused_until: addSeconds(tx.now, Math.min(FIRST_PAUSE_SECONDS * 2 ** failures, LONGEST_PAUSE_SECONDS)),
    failures: failures + 1,
    problem: error.message,
    // The next turn starts with a catch-up, which shows whether the service is back. A page's cursor may not last.
    catch_up_at: tx.now,
    catch_up_started_at: null,
    catch_up_page: null,
  });
}
