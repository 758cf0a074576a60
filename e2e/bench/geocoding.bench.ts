import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { parseArgs, promisify } from 'node:util';
import { distanceMeters, type LatLng } from '@kerbside/domain/positions/distance';
import { report } from '@kerbside/tooling/figures';
import { type Organisation, registerOrganisation } from '../src/support/organisation';
import { REPOSITORY, startProduct } from '../src/support/start-product';
import { importLines } from './support/import-lines';

const TARGETS = { nearMeters: 50, nearShare: 0.98, seconds: 10, wrongShare: 0.005 };
const DATE = '2027-03-04';
const FIELDS = 'do_number,address_lat,address_lng,geocoded_lat,geocoded_lng,geocoded_precision';

interface Job {
  do_number: string;
  address_lat: number;
  address_lng: number;
  geocoded_lat: number | null;
  geocoded_lng: number | null;
  geocoded_precision: string | null;
}

const { values } = parseArgs({
  options: { folder: { type: 'string', default: join(REPOSITORY, '../shared/region') } },
});
const inFolder = (name: string) => join(values.folder, name);

/** From the start of the upload until no address waits. */
async function importAndPlace(organisation: Organisation, name: string) {
  const { api } = organisation;
  const [header = '', ...rows] = (await readFile(inFolder(name), 'utf8')).trim().split(/\r?\n/);
  // A job's further items are rows of their own, and say nothing new of where it is.
  const lines = [...new Map(rows.map((row) => [row.split(',')[0], row])).values()];
  const start = performance.now();
  await importLines(organisation, header, lines);
  while ((await api('GET', `/addresses/progress?date=${DATE}`)).waiting > 0) await wait(100);
  const seconds = (performance.now() - start) / 1000;
  const jobs: Job[] = await api('GET', `/jobs?date=${DATE}&limit=700&fields=${FIELDS}`);
  return { seconds, jobs };
}

function metersOff({ geocoded_lat: lat, geocoded_lng: lng }: Job, truth?: LatLng): number {
  return truth && lat !== null && lng !== null
    ? distanceMeters({ lat, lng }, truth)
    : Number.POSITIVE_INFINITY;
}

async function measure(): Promise<void> {
  const product = await startProduct(REPOSITORY);
  try {
    const command = [join(REPOSITORY, 'bin/kerbside.js'), 'region', 'add', inFolder('liechtenstein.osm.pbf')];
    await promisify(execFile)(process.execPath, command, { env: { DATA_DIR: product.dataDir } });
    const { seconds, jobs } = await importAndPlace(
      await registerOrganisation(product.url),
      'orders-typed.csv',
    );
    const answers = await importAndPlace(await registerOrganisation(product.url), 'orders.csv');
    const truths = new Map(
      answers.jobs.map((job) => [job.do_number, { lat: job.address_lat, lng: job.address_lng }]),
    );

    const missed = jobs.filter((job) => metersOff(job, truths.get(job.do_number)) > TARGETS.nearMeters);
    const near = jobs.length - missed.length;
    const claimsHouse = (job: Job) => job.geocoded_precision === 'house';
    const wrong = missed.filter(claimsHouse).length;
    const share = (count: number) =>
      `${count} of ${truths.size} (${((100 * count) / truths.size).toFixed(1)}%)`;
    report(`Within ${TARGETS.nearMeters} m: ${share(near)}`, near >= TARGETS.nearShare * truths.size);
    report(`Imported and placed in ${seconds.toFixed(1)} s`, seconds <= TARGETS.seconds);
    report(`Wrong while claiming a house: ${share(wrong)}`, wrong <= TARGETS.wrongShare * truths.size);
    console.log(`Claiming a house: ${share(jobs.filter(claimsHouse).length)}`);
  } finally {
    await product.stop();
  }
}

if (!existsSync(inFolder('orders-typed.csv')))
  console.log(`Skipped: ${values.folder} has no orders-typed.csv.`);
else await measure();
