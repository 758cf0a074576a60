import { setTimeout as wait } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { median, percentile, report } from '@kerbside/tooling/figures';
import { chromium, type Page } from '@playwright/test';
import { build } from 'esbuild';
import { registerOrganisation } from '../src/support/organisation';
import { startProduct } from '../src/support/start-product';
import { makeBusyFleet, placeAt } from './support/busy-fleet';

const [VANS, JOBS, REPORT_EVERY_MS] = [1000, 10_000, 5000];
const BUDGET = { latencyMs: 1000, panningTimes: 2, memoryGrowth: 0.1 };
const [PAN_ROUNDS, PAN_FRAMES, WARM_UP_MS] = [5, 60, 60_000];
const minutes = Number(parseArgs({ options: { minutes: { type: 'string', default: '10' } } }).values.minutes);

/** Runs in the page. A fix is on screen at the end of the first frame that clears a canvas after the next step of the vans. */
const WATCH_LATENCY = `
  window.latencies = [];
  let arrived = [];
  const Socket = WebSocket;
  window.WebSocket = class extends Socket {
    constructor(url) {
      super(url);
      this.addEventListener('message', ({ data }) => {
        const times = (JSON.parse(data).positions ?? []).map(({ tracked_at }) => Date.parse(tracked_at));
        // The vans' layer takes up new fixes at most this much later.
        setTimeout(() => arrived.push(...times), 200);
      });
    }
  };
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    const drawn = arrived.splice(0);
    if (drawn.length > 0) setTimeout(() => { for (const time of drawn) latencies.push(Date.now() - time); });
    return clearRect.apply(this, area);
  };`;

const takeLatencies = (page: Page) => page.evaluate<number[]>('latencies.splice(0)');

/** The main thread's processor time for each frame of a drag. */
async function timePanning(page: Page): Promise<number> {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async () =>
    1000 *
    ((await browser.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')
      ?.value ?? 0);

  await page.mouse.move(1000, 500);
  await page.mouse.down();
  const before = await spent();
  for (let frame = 1; frame <= PAN_FRAMES; frame++) {
    const angle = (2 * Math.PI * frame) / PAN_FRAMES;
    await page.mouse.move(1000 + 80 * Math.sin(angle), 420 + 80 * Math.cos(angle));
    await page.evaluate('new Promise(requestAnimationFrame)');
  }
  const milliseconds = (await spent()) - before;
  await wait(200);
  await page.mouse.up();
  await browser.detach();
  return milliseconds / PAN_FRAMES;
}

async function heapMegabytes(page: Page): Promise<number> {
  const browser = await page.context().newCDPSession(page);
  await browser.send('HeapProfiler.collectGarbage');
  const { usedSize } = await browser.send('Runtime.getHeapUsage');
  await browser.detach();
  return usedSize / 1e6;
}

async function openBareMap(
  page: Page,
  { x, y, width, height }: Record<'x' | 'y' | 'width' | 'height', number>,
) {
  const places = (count: number) => Array.from({ length: count }, (_, index) => placeAt(index, count));
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('support/bare-map.ts', import.meta.url))],
    define: { PLACES: JSON.stringify({ jobs: places(JOBS), vans: places(VANS) }) },
    bundle: true,
    minify: true,
    write: false,
  });
  await page.setContent(
    `<div id="map" style="position:fixed;left:${x}px;top:${y}px;width:${width}px;height:${height}px"></div>`,
  );
  await page.addScriptTag({ content: outputFiles[0]?.text });
  await page.locator('canvas').first().waitFor();
}

const product = await startProduct(
  undefined,
  process.env.DATABASE_URL ? { DATABASE_URL: process.env.DATABASE_URL } : {},
);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH || undefined });
const traffic = new AbortController();
try {
  const organisation = await registerOrganisation(product.url);
  const fleet = await makeBusyFleet(organisation, product.url, VANS, JOBS);
  const start = Date.now();
  const reporting = Array.from({ length: VANS }, async (_, van) => {
    for (let due = start + (van / VANS) * REPORT_EVERY_MS; !traffic.signal.aborted; due += REPORT_EVERY_MS) {
      await wait(due - Date.now());
      await fleet.sendFix(van);
    }
  });

  const viewport = { width: 1440, height: 900 };
  const page = await browser.newPage({ viewport });
  await page.addInitScript(WATCH_LATENCY);
  await organisation.signIn(page.context());
  await page.goto(`${product.url}/#/map`);
  await page.getByText('10,000 jobs and 1,000 vehicles on the map').waitFor({ timeout: 120_000 });
  await wait(WARM_UP_MS);
  await takeLatencies(page);

  const firstHeap = await heapMegabytes(page);
  const latencies: number[] = [];
  // A job is finished every few seconds, as on a real day.
  for (let [end, job] = [Date.now() + minutes * 60_000, 2 * VANS]; Date.now() < end; job++) {
    await organisation.api('POST', '/jobs/change', {
      filter: { do_numbers: [`DO-${job}`] },
      changes: { status: 'completed' },
    });
    await wait(2000);
    latencies.push(...(await takeLatencies(page)));
  }
  const lastHeap = await heapMegabytes(page);

  const bare = await browser.newPage({ viewport });
  await openBareMap(bare, (await page.getByRole('application').boundingBox()) ?? { x: 0, y: 0, ...viewport });
  const frames = { ours: [] as number[], bare: [] as number[] };
  for (let round = 0; round < PAN_ROUNDS; round++) {
    frames.ours.push(await timePanning(page));
    frames.bare.push(await timePanning(bare));
  }
  traffic.abort();
  await Promise.all(reporting).finally(fleet.close);

  const slow = percentile(latencies, 0.95);
  report(
    `${latencies.length} fixes reached the screen in ${median(latencies)} ms, and ${slow} ms at the 95th percentile`,
    slow <= BUDGET.latencyMs,
  );
  const [ours, plain] = [median(frames.ours), median(frames.bare)];
  report(
    `Panning takes ${ours.toFixed(1)} ms a frame, and ${plain.toFixed(1)} ms in bare OpenLayers: ${(ours / plain).toFixed(2)} times`,
    ours <= plain * BUDGET.panningTimes,
  );
  report(
    `The heap went from ${firstHeap.toFixed(1)} MB to ${lastHeap.toFixed(1)} MB in ${minutes} minutes`,
    lastHeap < firstHeap * (1 + BUDGET.memoryGrowth),
  );
} finally {
  traffic.abort();
  await browser.close();
  await product.stop();
}
