import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { MAX_JOBS_PER_BATCH } from '@kerbside/domain/jobs/job-limits';
import { bundleWorkers } from '@kerbside/tooling/bundle-server';
import { median, report } from '@kerbside/tooling/figures';
import { readUserActor } from '../src/features/credentials/read-actor';
import { createJobs } from '../src/features/jobs/create-jobs';
import type { ApiClient } from '../src/testing/api-client';
import { startBench } from './support/start-bench';

const JOBS = 1000;
const LIMIT_SECONDS = 10;
const MAX_GROWTH = 0.1;
const DATES = { short: '2027-03-04', long: '2027-03-05' };
const { values } = parseArgs({
  options: { runs: { type: 'string', default: '5' }, parcels: { type: 'string', default: '10' } },
});

const PLACES = [
  ['Jürgen Müller', 'Große Straße, 9490 Vaduz'],
  ['Nguyễn Thị Hường', 'Đường Trần Hưng Đạo, Quận 1'],
  ['Пётр Щукин', 'улица Щорса, Екатеринбург'],
  ['คุณน้ำฝน', 'ซอยสุขุมวิท แขวงคลองตันเหนือ กรุงเทพมหานคร'],
  ['山田さくら', '東京都渋谷区道玄坂'],
  ['김민준', '서울특별시 강남구 테헤란로'],
  ['张伟', '上海市浦东新区张杨路'],
  ['陳大文', '深水埗麗閣邨'],
] as const;

function jobAt(index: number, date: string, parcels: number) {
  const [name, street] = PLACES[index % PLACES.length] ?? PLACES[0];
  return {
    do_number: `DO-${100_000 + index}`,
    date,
    deliver_to_collect_from: `${name} ${index}`,
    address: `${index} ${street}`,
    address_lat: 47.1,
    address_lng: 9.5,
    phone_number: `+4477009${10_000 + index}`,
    time_window: '09:00-13:00',
    order_number: String(700_000 + index),
    instructions: `Ring twice, and ask for desk ${index}.`,
    assign_to: 'Van 1',
    job_sequence: index + 1,
    number_of_shipping_labels: parcels,
  };
}

/** From the request to a finished file, with the most memory that the process and its threads held meanwhile. */
async function printDay(api: ApiClient, date: string) {
  const started = performance.now();
  let { data: file } = (await api.post('/jobs/print/labels', { data: { filter: { date } } })).body;
  let peakBytes = 0;
  while (file.status === 'in_progress') {
    await setTimeout(100);
    peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
    file = (await api.get(`/dn/jobs/export/status/${file.id}`)).body.data;
  }
  if (file.status !== 'completed') throw new Error(`The labels were not made: ${file.message}`);
  return { seconds: (performance.now() - started) / 1000, peakBytes, file };
}

const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;

async function measure(api: ApiClient): Promise<void> {
  const runs = [];
  for (let run = 0; run < Number(values.runs); run++) runs.push(await printDay(api, DATES.short));
  const long = await printDay(api, DATES.long);

  const [first = long] = runs;
  const pages = String((await api.get(first.file.download_url)).body).match(/\/Type \/Page\b/g)?.length;
  report(`${pages} pages in ${megabytes(first.file.size_bytes)}`, pages === JOBS);
  const seconds = median(runs.map((run) => run.seconds));
  report(
    `${JOBS} labels: ${seconds.toFixed(1)} s, and ${first.seconds.toFixed(1)} s the first time (limit ${LIMIT_SECONDS})`,
    Math.max(seconds, first.seconds) < LIMIT_SECONDS,
  );
  const warmBytes = Math.max(...runs.map((run) => run.peakBytes));
  report(
    `${JOBS * Number(values.parcels)} labels: ${long.seconds.toFixed(1)} s, ${megabytes(long.file.size_bytes)}, and ${megabytes(long.peakBytes)} of memory against ${megabytes(warmBytes)} for ${JOBS}`,
    long.peakBytes < warmBytes * (1 + MAX_GROWTH),
  );
}

await bundleWorkers();
const { services, engine, addOrganisation, close } = await startBench();
try {
  const { organisationId, userId, api } = await addOrganisation();
  await api.post('/vehicles', { data: { name: 'Van 1' } });

  const inputs = Array.from({ length: JOBS }, (_, index) => [
    jobAt(index, DATES.short, 1),
    jobAt(JOBS + index, DATES.long, Number(values.parcels)),
  ]).flat();
  for (let start = 0; start < inputs.length; start += MAX_JOBS_PER_BATCH)
    await services.inTenant(organisationId, async (tx) => {
      const actor = await readUserActor(tx, userId);
      if (actor) await createJobs(tx, actor, inputs.slice(start, start + MAX_JOBS_PER_BATCH));
    });

  console.log(`10 x 15 cm labels in eight languages, ${engine}`);
  await measure(api);
} finally {
  await close();
}
