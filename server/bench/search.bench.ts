import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { median, report } from '@kerbside/tooling/figures';
import { readConfig } from '../src/config';
import { createOrganisation, deleteOrganisation } from '../src/features/credentials/organisations';
import { readUserActor } from '../src/features/credentials/read-actor';
import { copyJob, countIndexSearches } from '../src/features/desk/testing/many-jobs';
import { features } from '../src/features/features';
import type { JobFilter } from '../src/features/jobs/views/job-filter';
import { systemClock } from '../src/platform/clock';
import { createLog } from '../src/platform/log';
import { openServices } from '../src/platform/open-services';
import { startServer } from '../src/start-server';
import { createApiClient } from '../src/testing/api-client';

const RUNS = 5;
const JOBS_A_DAY = 600;
const { values } = parseArgs({ options: { jobs: { type: 'string', default: '300000' } } });
const count = Number(values.jobs);

const MUST_USE_INDEX: Record<string, JobFilter> = {
  'part of a D.O. No.': { query: '0001234' },
  'part of a phone number': { query: '007919' },
  // The street of one job in 5,000.
  'a street': { query: 'cocaomnt' },
  'the address filter': { address: 'cocaomnt' },
  'text that no job has': { query: 'zebra crossing' },
};
/** For comparison: no index can narrow these. */
const READS_EVERY_JOB: Record<string, JobFilter> = {
  'a word that every job has': { query: 'street' },
  'two letters': { query: 'zq' },
};

async function measure(dataDir: string): Promise<void> {
  const config = readConfig({
    DATABASE_URL: process.env.DATABASE_URL,
    DATA_DIR: dataDir,
    OFFLINE: '1',
    PORT: '0',
  });
  const services = await openServices({ config, log: createLog('error'), clock: systemClock }, features);
  const server = await startServer(services, features);
  const apiKey = randomUUID();
  const owner = {
    email: `${apiKey}@example.com`,
    firstName: 'Bench',
    lastName: 'Owner',
    password: null,
    apiKey,
  };
  const { organisationId, userId } = await createOrganisation(services, { name: 'Bench', owner });
  const api = createApiClient(server.url, { 'x-api-key': apiKey });

  async function search(name: string, data: JobFilter, needsIndex: boolean): Promise<void> {
    const times: number[] = [];
    while (times.length < RUNS) {
      const start = performance.now();
      const { status, body } = await api.post(
        '/jobs/search?limit=100&sort=-date&fields=do_number,date,address',
        { data },
      );
      if (status !== 200) throw new Error(JSON.stringify(body));
      times.push(performance.now() - start);
    }
    const { total, usedIndex } = await services.inTenant(organisationId, async (tx) => {
      const caller = (await readUserActor(tx, userId)) ?? (await Promise.reject(new Error('No owner.')));
      return countIndexSearches({ tx, caller, services }, data);
    });
    const way = usedIndex ? 'index' : 'scan ';
    const line = `${median(times).toFixed(0).padStart(6)} ms  ${way}  ${String(total).padStart(6)} found  ${name}`;
    report(line, usedIndex || !needsIndex);
  }

  try {
    await api.post('/vehicles', { data: { name: 'Van 1' } });
    const model = {
      do_number: 'Model',
      date: '2027-03-04',
      address: '1 Example Street',
      city: 'Vaduz',
      assign_to: 'Van 1',
    };
    await api.post('/jobs', { data: model });
    await copyJob(services, organisationId, { count, days: Math.ceil(count / JOBS_A_DAY) });

    console.log(
      `Searching ${count} jobs through the API, ${config.databaseUrl ? 'on PostgreSQL' : 'embedded'}, median of ${RUNS}`,
    );
    for (const [name, filter] of Object.entries(MUST_USE_INDEX)) {
      await search(name, filter, true);
    }
    for (const [name, filter] of Object.entries(READS_EVERY_JOB)) await search(name, filter, false);
  } finally {
    if (config.databaseUrl) await deleteOrganisation(services, organisationId);
    await server.close();
  }
}

const dataDir = await mkdtemp(join(tmpdir(), 'kerbside-bench-'));
await measure(dataDir).finally(() => rm(dataDir, { recursive: true }));
