import { type ServiceName, serviceLabelKey } from '@kerbside/domain/connectors/connector';
import { sql, type Updateable } from 'kysely';
import type { Secrets, Webhook } from '../../integrations/connectors/adapter';
import type { Tables } from '../../platform/database/tables';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { notFound } from '../../platform/errors';
import { API_PREFIX } from '../../platform/http/route';
import { domainText } from '../../platform/messages';
import type { TaskName } from '../../platform/queue/task';
import type { Services } from '../../platform/services';
import { makeKey } from '../credentials/signed-keys';
import { announceToMembers } from '../users/announce-to-members';
import type { Connection } from './tables';

export const SYNC_CONNECTION: TaskName<{ id: string }> = { name: 'sync-connection' };

export const labelOf = (service: ServiceName) => domainText(serviceLabelKey(service));

export const selectInstalled = (tx: TenantTransaction) =>
  tx.db.selectFrom('connections').selectAll().where('status', '<>', 'uninstalled');

export const readConnection = (tx: TenantTransaction, id: string): Promise<Connection> =>
  selectInstalled(tx).where('id', '=', id).executeTakeFirstOrThrow(notFound);

export async function updateConnection(
  tx: TenantTransaction,
  id: string,
  values: Updateable<Tables['connections']>,
) {
  await tx.db.updateTable('connections').set(values).where('id', '=', id).execute();
  announceToMembers(tx, 'Connection');
}

/** Catches up at once, unless the service has asked us to slow down. */
export async function catchUpNow(tx: TenantTransaction, id: string): Promise<void> {
  await tx.db
    .updateTable('connections')
    .set({ catch_up_at: tx.now, paused_until: sql`case when failures = 0 then paused_until end` })
    .where('id', '=', id)
    .execute();
  tx.enqueue(SYNC_CONNECTION, { id });
}

const secretsPurpose = (id: string) => `connection ${id}`;

export const sealSecrets = ({ sealer }: Services, id: string, secrets: Secrets) =>
  sealer.seal(secretsPurpose(id), JSON.stringify(secrets));

/** Null when there are none, or the installation's key has changed. */
export function openSecrets({ sealer }: Services, { id, secrets }: Connection): Secrets | null {
  try {
    return secrets ? JSON.parse(sealer.open(secretsPurpose(id), secrets)) : null;
  } catch {
    return null;
  }
}

export const callbacksUrl = ({ publicUrl }: Services, service: ServiceName) =>
  `${publicUrl}${API_PREFIX}/callbacks/${service}`;

export function webhookOf(
  services: Services,
  { organisation_id, id, service }: Pick<Connection, 'organisation_id' | 'id' | 'service'>,
): Webhook {
  const { signer } = services;
  return {
    url: `${callbacksUrl(services, service)}/events/${makeKey(signer, 'connection', organisation_id, id)}`,
    // Letters and digits only, as WooCommerce decodes HTML entities in it.
    secret: signer.key(`connection webhook ${id}`).toString('hex'),
  };
}
