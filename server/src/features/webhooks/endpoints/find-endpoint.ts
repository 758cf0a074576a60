import { DEFAULT_TRIGGERS } from '@kerbside/domain/webhooks/webhook-rules';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { newId } from '../../../platform/ids';
import type { Services } from '../../../platform/services';
import type { Endpoint } from '../tables';
import { newSecrets, sealSecrets } from './secrets';

export type Owner = Pick<Endpoint, 'source' | 'user_id'>;

export const ORGANISATION: Owner = { source: 'organisation', user_id: null };

export const DEFAULT_SETTINGS: Pick<
  Endpoint,
  'url' | 'triggers' | 'version' | 'content_type' | 'username' | 'gone_at'
> = {
  url: null,
  triggers: [...DEFAULT_TRIGGERS],
  version: '2',
  content_type: 'json',
  username: null,
  gone_at: null,
};

/** Whoever holds it changes endpoints, and decides which deliveries are next. */
export const lockWebhooks = (tx: TenantTransaction) => tx.lock('webhooks');

export const findEndpoint = (tx: TenantTransaction, { source, user_id }: Owner) =>
  tx.db
    .selectFrom('webhook_endpoints')
    .selectAll()
    .where('source', '=', source)
    .where('user_id', 'is not distinct from', user_id)
    .executeTakeFirst();

/** An owner's endpoint, made with no URL if there was none. It takes the lock. */
export async function lockEndpoint(
  tx: TenantTransaction,
  services: Services,
  owner: Owner,
): Promise<Endpoint> {
  await lockWebhooks(tx);
  const found = await findEndpoint(tx, owner);
  if (found) return found;
  const id = newId();
  const sealed_secrets = sealSecrets(services, { id }, newSecrets());
  return tx.db
    .insertInto('webhook_endpoints')
    .values({
      ...DEFAULT_SETTINGS,
      id,
      source: owner.source,
      user_id: owner.user_id,
      sealed_secrets,
      active_since: tx.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}
