import type { ServiceName } from '@kerbside/domain/connectors/connector';
import { type SqlBool, sql } from 'kysely';
import { anyText } from '../../platform/database/any-of';
import { unscoped } from '../../platform/database/unscoped';
import type { Services } from '../../platform/services';

/** Every organisation's connections to these accounts, for an event that names only the account. */
export function findConnectionsTo({ database }: Services, service: ServiceName, accounts: string[]) {
  return unscoped(database)
    .selectFrom('connections')
    .select(['organisation_id', 'id', 'account'])
    .where('service', '=', service)
    .where('account', '=', anyText(accounts))
    .where('status', '<>', 'uninstalled')
    .execute();
}

/** The connections that have work, and that no worker holds. */
export function findDueConnections({ database, clock }: Services) {
  const now = clock();
  return unscoped(database)
    .selectFrom('connections')
    .select(['organisation_id', 'id'])
    .where('status', '=', 'active')
    .where('secrets', 'is not', null)
    .where(sql<SqlBool>`coalesce(greatest(busy_until, paused_until) <= ${now}, true)`)
    .where(
      sql<SqlBool>`(catch_up_at <= ${now} or exists (select from connector_records record
        where record.organisation_id = connections.organisation_id and connection_id = connections.id
          and reads_due + writes_due > 0))`,
    )
    .execute();
}
