import { parseArgs } from 'node:util';
import { median, report } from '@kerbside/tooling/figures';
import { readUserActor } from '../src/features/credentials/read-actor';
import { copyJob, countIndexSearches } from '../src/features/desk/testing/many-jobs';
import type { JobFilter } from '../src/features/jobs/views/job-filter';
import { startBench } from './support/start-bench';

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

async function measure(): Promise<void> {
  const { services, engine, addOrganisation, close } = await startBench();
  const { organisationId, userId, api } = await addOrganisation();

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

    console.log(`Searching ${count} jobs through the API, ${engine}, median of ${RUNS}`);
    for (const [name, filter] of Object.entries(MUST_USE_INDEX)) {
      await search(name, filter, true);
    }
    for (const [name, filter] of Object.entries(READS_EVERY_JOB)) await search(name, filter, false);
  } finally {
    await close();
  }
}

await measure();
