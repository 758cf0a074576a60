import type { Logger } from 'pino';
import type { Config } from '../../config';
import { createAblyApi } from '../../integrations/ably/ably-api';
import { publishToAbly } from '../../integrations/ably/publish-to-ably';
import type { Database } from '../database/open-database';
import { unscoped } from '../database/unscoped';
import type { Outbound } from '../outbound/outbound';
import type { LiveTransport } from './live-transport';
import { createLocalTransport } from './local-transport';
import { openNotifyTransport } from './notify-transport';

interface Parts {
  config: Config;
  log: Logger;
  database: Database;
  outbound: Outbound;
}

export async function openLiveTransport({ config, log, database, outbound }: Parts): Promise<LiveTransport> {
  const own = config.databaseUrl
    ? await openNotifyTransport(config.databaseUrl, log)
    : createLocalTransport();
  if (!config.ably) return own;

  const realOrganisationIds = new Set<string>();
  async function mayPublish(id: string): Promise<boolean> {
    if (realOrganisationIds.has(id)) return true;
    const row = await unscoped(database)
      .selectFrom('organisations')
      .select('is_demo')
      .where('id', '=', id)
      .executeTakeFirst();
    if (row?.is_demo === false) realOrganisationIds.add(id);
    return realOrganisationIds.has(id);
  }
  return publishToAbly(own, { ably: createAblyApi(config.ably, outbound), mayPublish, log });
}
