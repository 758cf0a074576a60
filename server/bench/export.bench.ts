import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { report } from '@kerbside/tooling/figures';
import { copyJob } from '../src/features/desk/testing/many-jobs';
import type { ApiClient } from '../src/testing/api-client';
import { startBench } from './support/start-bench';

const JOBS_A_DAY = 600;
const SAMPLES = 10;
const FLAT_GROWTH = 1.1;
const { values } = parseArgs({ options: { jobs: { type: 'string', default: '100000' } } });
const count = Number(values.jobs);

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

/** What the process still holds, without the garbage that it has yet to collect. */
function heldMegabytes(): number {
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

async function timeExport(api: ApiClient, format: string): Promise<void> {
  const delays = monitorEventLoopDelay();
  const held: number[] = [];
  delays.enable();
  const start = performance.now();
  let entry = (await api.post('/jobs/export', { data: { format } })).body.data;
  while (entry.status === 'in_progress') {
    if (entry.progress >= (100 * (held.length + 1)) / SAMPLES - 1) held.push(heldMegabytes());
    await setTimeout(100);
    entry = (await api.get(`/file_log/${entry.id}`)).body.data;
  }
  const seconds = (performance.now() - start) / 1000;
  delays.disable();
  if (entry.status !== 'completed') throw new Error(JSON.stringify(entry));

  // One sample may fall in the middle of a page, so each end takes the least of three.
  const [early, late] = [Math.min(...held.slice(0, 3)), Math.min(...held.slice(-3))];
  const figures = [
    `${seconds.toFixed(1)} s`,
    `${(entry.size_bytes / 1e6).toFixed(0)} MB file`,
    `holds ${early.toFixed(0)} MB early and ${late.toFixed(0)} MB late`,
    `event loop ${(delays.percentile(95) / 1e6).toFixed(0)} ms late at the 95th percentile`,
  ];
  report(`${format.padEnd(5)} ${figures.join(', ')}`, late < early * FLAT_GROWTH);
}

async function measure(): Promise<void> {
  const { services, engine, addOrganisation, close } = await startBench();
  const { organisationId, api } = await addOrganisation();

  try {
    await api.post('/vehicles', { data: { name: 'Van 1' } });
    const place = {
      address: '1 Example Street',
      city: 'Vaduz',
      postal_code: '9490',
      address_lat: 47.14,
      address_lng: 9.52,
    };
    const order = {
      time_window: '09:00-12:00',
      instructions: 'Ring twice',
      weight: 2.5,
      payment_amount: 19.9,
    };
    await api.post('/jobs', {
      data: { do_number: 'Model', date: '2027-03-04', assign_to: 'Van 1', ...place, ...order },
    });
    await copyJob(services, organisationId, { count: count - 1, days: Math.ceil(count / JOBS_A_DAY) });

    console.log(`Exporting every field of ${count} jobs, ${engine}`);
    for (const format of ['csv', 'xlsx']) await timeExport(api, format);
  } finally {
    await close();
  }
}

await measure();
