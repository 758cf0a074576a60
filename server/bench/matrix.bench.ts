import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { parseArgs } from 'node:util';
import { SNAP_METERS } from '@kerbside/domain/roads/road-source';
import { median, report } from '@kerbside/tooling/figures';
import { readConfig } from '../src/config';
import { addRegion } from '../src/features/region/add-region';
import { regionPaths, regionsFolder } from '../src/features/region/installed-regions';
import { roadMatrix } from '../src/features/roads/road-matrix';
import { hasRealRegion, realFile, realJobPlaces } from '../src/features/roads/testing/real-region';
import { valhallaConfig } from '../src/integrations/valhalla/valhalla-config';
import { loadValhalla } from '../src/integrations/valhalla/valhalla-package';
import { costingOf } from '../src/integrations/valhalla/valhalla-requests';
import { systemClock } from '../src/platform/clock';
import { createLog } from '../src/platform/log';
import { createOutbound } from '../src/platform/outbound/outbound';

const NEW_POINTS = 10;
const profile = { mode: 'car' } as const;
const { values } = parseArgs({
  options: { runs: { type: 'string', default: '5' }, points: { type: 'string', default: '600' } },
});

async function timed(times: number[], work: () => Promise<unknown>): Promise<void> {
  const start = performance.now();
  await work();
  times.push(performance.now() - start);
}

function compare(name: string, ms: number, baseline: number, limit: number): void {
  const line = `${name}: ${ms.toFixed(0)} ms, ${(ms / baseline).toFixed(3)} times (limit ${limit})`;
  report(line, ms <= baseline * limit);
}

async function measure(dataDir: string): Promise<void> {
  const { id } = await addRegion({ dataDir, file: realFile('liechtenstein.osm.pbf') });
  const { roads } = regionPaths(join(regionsFolder(dataDir), id));
  const actor = new (loadValhalla().Actor)(valhallaConfig(roads, SNAP_METERS));
  const config = readConfig({ DATA_DIR: dataDir, OFFLINE: '1' });
  const services = { config, log: createLog('warn'), clock: systemClock, outbound: createOutbound() };

  const day = realJobPlaces().slice(0, Number(values.points));
  const locations = day.map(({ lat, lng }) => ({ lat, lon: lng }));
  const added = day.slice(0, NEW_POINTS).map(({ lat, lng }) => ({ lat: lat + 0.0003, lng }));
  const bareMatrix = (some: object[]) =>
    actor.matrix({ ...costingOf(profile), sources: some, targets: some, verbose: false });
  async function ourMatrix(organisationId: string, points: typeof day): Promise<void> {
    const { source } = await roadMatrix(services, { organisationId, points, profile });
    if (source !== 'region') throw new Error('The matrix is not from the region.');
  }

  // Both sides start with their graph open, as on a server that has planned before.
  await bareMatrix(locations.slice(0, 5));
  await ourMatrix('warm-up', day.slice(0, 5));
  const [bare, first, second]: [number[], number[], number[]] = [[], [], []];
  const delays = monitorEventLoopDelay();
  for (let run = 0; run < Number(values.runs); run++) {
    await timed(bare, () => bareMatrix(locations));
    delays.enable();
    await timed(first, () => ourMatrix(`run ${run}`, day));
    await timed(second, () => ourMatrix(`run ${run}`, [...day, ...added]));
    delays.disable();
  }

  console.log(`Bare Valhalla, ${day.length} points: ${median(bare).toFixed(0)} ms`);
  compare('Our matrix, against bare', median(first), median(bare), 1.2);
  compare(`Again with ${NEW_POINTS} new points, against the first`, median(second), median(first), 0.1);
  console.log(`Delay of the request loop, 99th percentile: ${(delays.percentile(99) / 1e6).toFixed(0)} ms`);
}

if (hasRealRegion) {
  const dataDir = await mkdtemp(join(tmpdir(), 'kerbside-bench-'));
  await measure(dataDir).finally(() => rm(dataDir, { recursive: true }));
} else {
  console.log('Skipped: the real extracts are not beside the repository.');
}
