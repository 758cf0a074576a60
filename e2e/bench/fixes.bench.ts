import { percentile, report } from '@kerbside/tooling/figures';
import { registerOrganisation } from '../src/support/organisation';
import { startProduct } from '../src/support/start-product';
import { makeBusyFleet } from './support/busy-fleet';

const [VANS, JOBS, SECONDS, WANTED_PER_SECOND] = [1000, 10_000, 20, 2000];
const REPORT_EVERY_MS = 5000;

const { DATABASE_URL } = process.env;
const product = await startProduct(undefined, DATABASE_URL ? { DATABASE_URL } : {});
try {
  const fleet = await makeBusyFleet(await registerOrganisation(product.url), product.url, VANS, JOBS);
  const waits: number[] = [];
  const start = Date.now();
  // Each van empties an hour's backlog, one request for each fix, as fast as it is acknowledged.
  await Promise.all(
    Array.from({ length: VANS }, async (_, van) => {
      for (let time = start - 3_600_000; Date.now() < start + SECONDS * 1000; time += REPORT_EVERY_MS) {
        const sentAt = performance.now();
        await fleet.sendFix(van, time);
        waits.push(performance.now() - sentAt);
      }
    }),
  ).finally(fleet.close);

  const rate = Math.round((1000 * waits.length) / (Date.now() - start));
  const engine = DATABASE_URL
    ? 'PostgreSQL'
    : 'the embedded database, which has no budget (set BENCH_DATABASE_URL)';
  report(
    `One process committed ${rate} fixes a second, 95% within ${percentile(waits, 0.95).toFixed(0)} ms, on ${engine}`,
    !DATABASE_URL || rate >= WANTED_PER_SECOND,
  );
} finally {
  await product.stop();
}
