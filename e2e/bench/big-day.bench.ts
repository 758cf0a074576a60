import { parseArgs } from 'node:util';
import { isWithin, median, percentile, report } from '@kerbside/tooling/figures';
import { chromium, type Page } from '@playwright/test';
import { type Organisation, registerOrganisation } from '../src/support/organisation';
import { startProduct } from '../src/support/start-product';
import { importLines } from './support/import-lines';

const MOST_TIMES_SLOWER = 1.5;
const SMOOTH_FRAME_MS = 16;
const ROUNDS = 5;
const FRAMES = 300;
/** Three rows a frame: a hard spin of the wheel, which crosses nine pages. */
const PIXELS_A_FRAME = 108;
const VEHICLES = 40;
const DAYS = { empty: '2031-03-03', small: '2031-03-04', big: '2031-03-05' };
const FIRST_ROW = '[role=grid] [data-index="0"] input';

const { values } = parseArgs({ options: { jobs: { type: 'string', default: '10000' } } });
const jobs = Number(values.jobs);

function importDay(organisation: Organisation, date: string, count: number): Promise<void> {
  const lines = Array.from({ length: count }, (_, index) => {
    // Out of order, so that sorting by number is real work.
    const number = (index * 7919) % count;
    const place = `${number} Example Street,Vaduz,47.1,9.5`;
    return `DO-${String(number).padStart(6, '0')},${date},${place},Recipient ${number},09:00-12:00,Van ${number % VEHICLES},2.5`;
  });
  const header =
    'do_number,date,address,city,address_lat,address_lng,deliver_to_collect_from,time_window,assign_to,weight';
  return importLines(organisation, header, lines);
}

/** From choosing the day in a running dashboard until its first row is in the page. */
async function timeFirstRows(page: Page, url: string, date: string): Promise<number> {
  await page.goto('about:blank');
  await page.goto(`${url}/#/jobs/day-all/${DAYS.empty}`, { waitUntil: 'networkidle' });
  return page.evaluate(
    ({ hash, firstRow }) =>
      new Promise<number>((resolve) => {
        const start = performance.now();
        new MutationObserver(
          () => document.querySelector(firstRow) && resolve(performance.now() - start),
        ).observe(document.body, { childList: true, subtree: true });
        location.hash = hash;
      }),
    { hash: `/jobs/day-all/${date}`, firstRow: FIRST_ROW },
  );
}

/** The processor time that script, style and layout take in each frame. */
async function timeFrames(page: Page): Promise<number[]> {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function spentMs() {
    const { metrics } = await browser.send('Performance.getMetrics');
    const work = metrics.filter(({ name }) => /^(Script|RecalcStyle|Layout)Duration$/.test(name));
    return work.reduce((sum, { value }) => sum + value * 1000, 0);
  }

  const frames: number[] = [];
  for (let before = await spentMs(); frames.length < FRAMES; ) {
    await page.evaluate((pixels) => {
      document.querySelector('[role=grid]')?.scrollBy(0, pixels);
      return new Promise(requestAnimationFrame);
    }, PIXELS_A_FRAME);
    const after = await spentMs();
    frames.push(after - before);
    before = after;
  }
  return frames;
}

const product = await startProduct();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH || undefined });
try {
  const organisation = await registerOrganisation(product.url);
  for (let number = 0; number < VEHICLES; number++)
    await organisation.api('POST', '/vehicles', { name: `Van ${number}` });
  await importDay(organisation, DAYS.small, 100);
  await importDay(organisation, DAYS.big, jobs);

  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await organisation.signIn(page.context());
  const times = { small: [] as number[], big: [] as number[] };
  // The first round warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const size of ['small', 'big'] as const)
      times[size].push(await timeFirstRows(page, product.url, DAYS[size]));
  }
  const small = median(times.small.slice(1));
  const big = median(times.big.slice(1));
  console.log(
    `First rows, median of ${ROUNDS}: ${small.toFixed(0)} ms for 100 jobs, ${big.toFixed(0)} ms for ${jobs}`,
  );
  report(
    `${(big / small).toFixed(2)} times, against ${MOST_TIMES_SLOWER}`,
    isWithin(MOST_TIMES_SLOWER, big, small),
  );

  const frames = await timeFrames(page);
  const slowFrame = percentile(frames, 0.95);
  console.log(`Scrolling, script and layout a frame: median ${median(frames).toFixed(1)} ms`);
  report(
    `95th percentile ${slowFrame.toFixed(1)} ms, against ${SMOOTH_FRAME_MS}`,
    slowFrame < SMOOTH_FRAME_MS,
  );
} finally {
  await browser.close();
  await product.stop();
}
