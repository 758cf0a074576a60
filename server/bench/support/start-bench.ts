import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readConfig } from '../../src/config';
import { createOrganisation, deleteOrganisation } from '../../src/features/credentials/organisations';
import { features } from '../../src/features/features';
import { systemClock } from '../../src/platform/clock';
import { createLog } from '../../src/platform/log';
import { openServices } from '../../src/platform/open-services';
import { startServer } from '../../src/start-server';
import { createApiClient } from '../../src/testing/api-client';

/** The whole server in this process, on the embedded database or the one at `DATABASE_URL`, which it leaves as it was. */
export async function startBench() {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'kerbside-bench-'));
  const config = readConfig({
    DATABASE_URL: process.env.DATABASE_URL,
    DATA_DIR,
    OFFLINE: '1',
    PORT: '0',
    API_RATE_LIMIT: '0',
  });
  const services = await openServices({ config, log: createLog('error'), clock: systemClock }, features);
  const server = await startServer(services, features);
  const organisationIds: string[] = [];

  async function addOrganisation(country?: string) {
    const apiKey = randomUUID();
    const owner = {
      email: `${apiKey}@example.com`,
      firstName: 'Bench',
      lastName: 'Owner',
      password: null,
      apiKey,
    };
    const { organisationId, userId } = await createOrganisation(services, { name: 'Bench', country, owner });
    organisationIds.push(organisationId);
    return { organisationId, userId, api: createApiClient(server.url, { 'x-api-key': apiKey }) };
  }

  async function close(): Promise<void> {
    if (config.databaseUrl) for (const id of organisationIds) await deleteOrganisation(services, id);
    await server.close();
    await rm(DATA_DIR, { recursive: true });
  }

  return { services, engine: config.databaseUrl ? 'on PostgreSQL' : 'embedded', addOrganisation, close };
}
