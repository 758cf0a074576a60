import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { parseArgs, promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { secondsOfDay } from '@kerbside/domain/roads/traffic';
import type { PlanContent, PlanRoute, UnplannedJob } from '@kerbside/domain/routing/plan';
import { median, percentile, report } from '@kerbside/tooling/figures';
import { type Organisation, registerOrganisation } from '../src/support/organisation';
import { REPOSITORY, startProduct } from '../src/support/start-product';

const TARGETS = { seconds: 20, planned: 599, gapPercent: 2, listMilliseconds: 100 };
const DATE = '2027-03-04';
const DEPOT = { name: 'Depot', address: 'Schaan', address_lat: 47.1745, address_lng: 9.5085 };
const VAN = { capacity_kg: 600, work_from: '08:00', work_to: '17:00' };
const VANS = 12;
/** The instance has the day's jobs in their order, less this one, from which no road leads back. */
const NOT_IN_INSTANCE = 'LI-00593';
const LIST_FIELDS =
  'do_number,status,address,deliver_to_collect_from,assign_to,time_window,eta_time,job_sequence,lateness';
const LIST_PAUSE_MILLISECONDS = 100;
const IDLE_LISTS = 20;
const POLL_MILLISECONDS = 250;

type Plan = PlanContent & { id: string; status: string; source: string; unplanned: UnplannedJob[] };

const { values } = parseArgs({
  options: { folder: { type: 'string', default: join(REPOSITORY, '../shared') } },
});
const inFolder = (path: string) => join(values.folder, path);

async function setUpDay({ api }: Organisation): Promise<void> {
  await api('POST', '/depots', DEPOT);
  for (let number = 1; number <= VANS; number++)
    await api('POST', '/vehicles', { name: `Van ${number}`, ...VAN });
  const file = await readFile(inFolder('region/orders.csv'));
  const upload = await api('GET', '/profile/presign?filename=orders.csv');
  await fetch(upload.url, { method: 'PUT', body: new Uint8Array(file) });
  const metadata = { filename: 'orders.csv', size: file.length, mime_type: 'text/csv' };
  const { id } = await api('POST', '/jobs/import', { id: upload.id, type: 'Job', metadata });
  while ((await api('GET', `/jobs/import/${id}`)).status === 'in_progress') await wait(POLL_MILLISECONDS);
}

async function timeDayList(api: Organisation['api']): Promise<number> {
  await wait(LIST_PAUSE_MILLISECONDS);
  const asked = performance.now();
  await api('GET', `/jobs?date=${DATE}&limit=100&fields=${LIST_FIELDS}`);
  return performance.now() - asked;
}

/** From the request until the plan has been read, following its progress and listing the day all the while. */
async function planDay({ api }: Organisation) {
  const start = performance.now();
  const elapsed = () => (performance.now() - start) / 1000;
  const listTimes: number[] = [];
  let isPlanning = true;
  const listing = (async () => {
    while (isPlanning) {
      listTimes.push(await timeDayList(api));
    }
  })();

  const { id } = await api('POST', '/route_plans', {
    kind: 'fleet',
    name: 'Day',
    date: DATE,
    settings: { balance: false },
  });
  const stages = new Map<string, string>();
  while (isPlanning) {
    await wait(POLL_MILLISECONDS);
    const { status, stage } = await api('GET', `/route_plans/${id}/progress`);
    if (stage && !stages.has(stage)) stages.set(stage, `${stage} from ${elapsed().toFixed(1)} s`);
    isPlanning = status === 'planning';
  }
  const plan: Plan = await api('GET', `/route_plans/${id}`);
  const seconds = elapsed();
  await listing;
  return { plan, seconds, listTimes, stages: [...stages.values()] };
}

/** Judged from the jobs' own fields and the route's legs, not from the plan's list of problems. */
function countBreaches({ stops, times }: PlanRoute, { jobs }: Plan): number {
  const own = stops.flatMap(({ job_id }) => jobs.filter(({ id }) => id === job_id));
  let load = own.reduce((sum, job) => sum + (job.type === 'Delivery' ? job.load.kg : 0), 0);
  let [clock, driven] = [secondsOfDay(VAN.work_from), 0];
  const isOverloaded = () => load > VAN.capacity_kg + 1e-6;
  let breaches = Number(isOverloaded());
  for (const [index, job] of own.entries()) {
    const leg = times?.stops[index]?.drive_seconds ?? Number.NaN;
    driven += leg;
    clock = Math.max(clock + leg, secondsOfDay(job.window_from ?? '00:00'));
    load += job.type === 'Delivery' ? -job.load.kg : job.load.kg;
    if (!(clock <= secondsOfDay(job.window_to ?? '23:59')) || isOverloaded()) breaches++;
    clock += (job.service_minutes ?? 0) * 60;
  }
  return breaches + Number(clock + (times?.drive_seconds ?? 0) - driven > secondsOfDay(VAN.work_to));
}

async function scoreOnInstance({ routes, jobs }: Plan) {
  const text = await readFile(inFolder('routing/instances/Liechtenstein.vrp'), 'utf8');
  const section = text.split('EDGE_WEIGHT_SECTION')[1]?.split('NODE_COORD_SECTION')[0] ?? '';
  const matrix = section
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/).map(Number));
  const inInstance = jobs.filter(({ do_number }) => do_number !== NOT_IN_INSTANCE);
  const ordered = inInstance.toSorted((a, b) => a.do_number.localeCompare(b.do_number));
  const nodes = new Map(ordered.map(({ id }, index) => [id, index + 1]));
  let cost = 0;
  for (const { stops } of routes) {
    const path = [0, ...stops.flatMap(({ job_id }) => nodes.get(job_id) ?? []), 0];
    for (const [index, to] of path.slice(1).entries()) cost += matrix[path[index] ?? 0]?.[to] ?? Number.NaN;
  }
  const results = await readFile(inFolder('routing/results.csv'), 'utf8');
  return { cost, bestKnown: Number(/^Liechtenstein,\w+,(\d+)/m.exec(results)?.[1]) };
}

async function measure(): Promise<void> {
  const product = await startProduct(REPOSITORY);
  try {
    const command = [
      join(REPOSITORY, 'bin/kerbside.js'),
      'region',
      'add',
      inFolder('region/liechtenstein.osm.pbf'),
    ];
    await promisify(execFile)(process.execPath, command, { env: { DATA_DIR: product.dataDir } });
    const organisation = await registerOrganisation(product.url);
    await setUpDay(organisation);
    // The dispatcher has had the day open before planning it.
    const idleTimes: number[] = [];
    while (idleTimes.length < IDLE_LISTS) idleTimes.push(await timeDayList(organisation.api));
    const { plan, seconds, listTimes, stages } = await planDay(organisation);

    const isOnRoads = plan.status === 'planned' && plan.source === 'region';
    report(
      `Planned on real roads in ${seconds.toFixed(1)} s (${stages.join(', ')})`,
      isOnRoads && seconds <= TARGETS.seconds,
    );
    const planned = plan.routes.flatMap(({ stops }) => stops).length;
    const left = plan.unplanned.map(
      ({ job_id, reason }) => `${plan.jobs.find(({ id }) => id === job_id)?.do_number} ${reason}`,
    );
    report(
      `${planned} of ${plan.jobs.length} jobs planned; unplanned: ${left.join(', ')}`,
      planned >= TARGETS.planned,
    );
    const breaches = plan.routes.reduce((sum, route) => sum + countBreaches(route, plan), 0);
    report(`Windows, hours and capacities broken: ${breaches}`, breaches === 0);
    const { cost, bestKnown } = await scoreOnInstance(plan);
    const gap = 100 * (cost / bestKnown - 1);
    report(
      `On the instance's matrix: ${cost}, ${gap.toFixed(2)}% above the best known`,
      gap <= TARGETS.gapPercent,
    );
    const slow = percentile(listTimes, 0.95);
    report(
      `The day list meanwhile, 95th percentile of ${listTimes.length}: ${slow.toFixed(0)} ms`,
      slow <= TARGETS.listMilliseconds,
    );
    console.log(
      `Its median: ${median(listTimes).toFixed(0)} ms, against ${median(idleTimes).toFixed(0)} ms before the plan`,
    );
    const travel = JSON.stringify(await organisation.api('POST', `/route_plans/${plan.id}/travel`, {}));
    console.log(`The workbench's travel times, gzip: ${(gzipSync(travel).length / 1000).toFixed(0)} kB`);
  } finally {
    await product.stop();
  }
}

if (!existsSync(inFolder('region/orders.csv')))
  console.log(`Skipped: ${values.folder} has no region/orders.csv.`);
else await measure();
