import { DEFAULT_SETTINGS, MAX_CONNECTIONS, type ServiceName } from '@kerbside/domain/connectors/connector';
import { sql } from 'kysely';
import type { Credentials, Session } from '../../integrations/connectors/adapter';
import { ADAPTERS } from '../../integrations/connectors/adapters';
import { ConnectorError, storable } from '../../integrations/connectors/connector-error';
import type { Actor } from '../../platform/actor';
import { recordAudit } from '../../platform/audit/record-audit';
import { addSeconds } from '../../platform/clock';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError, invalidField } from '../../platform/errors';
import { newId } from '../../platform/ids';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import { announceToMembers } from '../users/announce-to-members';
import {
  labelOf,
  openSecrets,
  readConnection,
  SYNC_CONNECTION,
  sealSecrets,
  selectInstalled,
  updateConnection,
  webhookOf,
} from './connections';

const MAX_NAME_LENGTH = 200;

/** What must be settled before the first order comes in. Reconnecting ignores it. */
export interface Choices {
  group_id: string | null;
  prefix: string;
  shipping_methods: string;
  look_back_days: number;
}

export interface Installation extends Credentials {
  service: ServiceName;
  choices: Choices;
}

export function whyUnavailable({ config }: Services, { organisation }: Actor, service: ServiceName) {
  if (organisation.isDemo) return 'demo';
  if (ADAPTERS[service].isSetUp(config)) return null;
  return config.offline ? 'offline' : 'not_set_up';
}

export async function checkGroup(tx: TenantTransaction, id: string | null | undefined): Promise<void> {
  if (id && !(await tx.db.selectFrom('groups').select('id').where('id', '=', id).executeTakeFirst()))
    throw invalidField('group_id', 'not_found', message('connectors.noGroup'));
}

/** A session that no worker shares, so its tokens are kept in memory. */
function passingSession(services: Services, credentials: Credentials): Session {
  const session: Session = {
    ...services,
    ...credentials,
    async saveSecrets(secrets) {
      session.secrets = secrets;
    },
  };
  return session;
}

/** For a route: what a service did is the reason that the request is refused. */
export async function refusingFailures<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof ConnectorError ? new ApiError('invalid_data', error.message) : error;
  }
}

/** Proves the credentials and stores them. An account that is known keeps its settings, its orders and its place. */
export async function install(services: Services, actor: Actor, installation: Installation): Promise<string> {
  const { service, account, secrets } = installation;
  const session = passingSession(services, { account, secrets });
  const name = storable(await ADAPTERS[service].readName(session), MAX_NAME_LENGTH);
  return services.inTenant(actor.organisation.id, (tx) =>
    saveConnection(tx, actor, { ...installation, name }, (id) => sealSecrets(services, id, session.secrets)),
  );
}

export async function saveConnection(
  tx: TenantTransaction,
  actor: Actor,
  { service, account, name, choices }: Omit<Installation, 'secrets'> & { name: string },
  seal: (id: string) => string | null,
): Promise<string> {
  await tx.lock('connections');
  const all = await tx.db.selectFrom('connections').selectAll().execute();
  const known = all.find((row) => row.service === service && row.account === account);
  const others = all.filter((row) => row !== known && row.status !== 'uninstalled');
  const books = ADAPTERS[service].sendBill && others.find((row) => row.service === service);
  if (books) throw new ApiError('conflict', message('connectors.oneCompany', { name: books.name }));
  if (others.length >= MAX_CONNECTIONS)
    throw new ApiError('conflict', message('connectors.tooMany', { limit: MAX_CONNECTIONS }));

  const id = known?.id ?? newId();
  const access = {
    name,
    status: 'active',
    secrets: seal(id),
    catch_up_at: tx.now,
    catch_up_started_at: null,
    catch_up_page: null,
    paused_until: null,
    failures: 0,
    problem: null,
  } as const;
  const isReconnection = known && known.status !== 'uninstalled';
  if (isReconnection) {
    await updateConnection(tx, id, access);
  } else {
    const { group_id, look_back_days, ...chosen } = choices;
    await checkGroup(tx, group_id);
    // The services' times are in whole seconds.
    const starts_at = addSeconds(tx.now, -look_back_days * 24 * 3600 - 1);
    const settings = JSON.stringify({ ...DEFAULT_SETTINGS, ...known?.settings, ...chosen });
    const fresh = { ...access, settings, group_id, starts_at, created_at: tx.now };
    await tx.db
      .insertInto('connections')
      .values({ ...fresh, id, service, account, caught_up_to: starts_at })
      .onConflict((conflict) =>
        conflict.columns(['organisation_id', 'id']).doUpdateSet({
          ...fresh,
          caught_up_to: sql`least(connections.caught_up_to, excluded.caught_up_to)`,
        }),
      )
      .execute();
    announceToMembers(tx, 'Connection');
  }
  const action = isReconnection ? 'connection.reconnected' : 'connection.installed';
  await recordAudit(tx, actor, { action, subject: `${labelOf(service)}: ${name}` });
  tx.enqueue(SYNC_CONNECTION, { id });
  return id;
}

/** The secrets of an account that is being reconnected, so that they need not be typed again. */
export async function readKeptSecrets(
  tx: TenantTransaction,
  services: Services,
  service: ServiceName,
  account: string,
) {
  const known = await selectInstalled(tx)
    .where('service', '=', service)
    .where('account', '=', account)
    .executeTakeFirst();
  return (known && openSecrets(services, known)) ?? {};
}

/** Forgets the secrets whatever the service says. Answers why it could not be told, if so. */
export async function uninstall(services: Services, actor: Actor, id: string): Promise<string | null> {
  const connection = await services.inTenant(actor.organisation.id, async (tx) => {
    await tx.lock('connections');
    const found = await readConnection(tx, id);
    await updateConnection(tx, id, {
      status: 'uninstalled',
      secrets: null,
      group_id: null,
      has_webhooks: false,
    });
    const subject = `${labelOf(found.service)}: ${found.name}`;
    await recordAudit(tx, actor, { action: 'connection.uninstalled', subject });
    return found;
  });
  const { service, account, status } = connection;
  const secrets = openSecrets(services, connection);
  if (!secrets || status === 'expired' || whyUnavailable(services, actor, service)) return null;
  try {
    await ADAPTERS[service].disconnect(
      passingSession(services, { account, secrets }),
      webhookOf(services, connection),
    );
    return null;
  } catch (error) {
    if (error instanceof ConnectorError) return error.message;
    throw error;
  }
}
