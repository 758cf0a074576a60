import { chromium, type Page, type Request } from '@playwright/test';
import { type Organisation, registerOrganisation } from '../src/support/organisation';
import { startProduct } from '../src/support/start-product';

/** Traccar's first page. */
const BUDGET_BYTES = 536_000;
const JOBS = 600;
const VEHICLES = 12;

async function seedDay({ api, today }: Organisation): Promise<void> {
  for (let number = 1; number <= VEHICLES; number++)
    await api('POST', '/vehicles', { name: `Van ${number}` });
  for (let number = 1; number <= JOBS; number++) {
    await api('POST', '/jobs', {
      do_number: `DO-${String(number).padStart(5, '0')}`,
      date: today,
      address: `${number} Example Street, 9490 Vaduz`,
      deliver_to_collect_from: `Recipient ${number}`,
      phone_number: `+423 660 ${1000 + number}`,
      time_window: '09:00-12:00',
      assign_to: `Van ${(number % VEHICLES) + 1}`,
    });
  }
}

function partOf(request: Request): string {
  const { pathname } = new URL(request.url());
  if (request.resourceType() === 'font') return 'fonts';
  if (pathname.startsWith('/api/') || pathname === '/remotes.json') return 'API replies';
  return /^\/remotes\/([^/]+)/.exec(pathname)?.[1] ?? 'shell';
}

/** The bodies of all responses as they crossed the wire, so whatever the server did not compress counts in full. */
async function measure(page: Page, url: string): Promise<Map<string, number>> {
  await page.setExtraHTTPHeaders({ 'accept-encoding': 'gzip' });
  const requests: Request[] = [];
  page.on('request', (request) => requests.push(request));

  await page.goto(url);
  await page.getByRole('grid', { name: 'Jobs' }).getByText('DO-00001').waitFor();
  await page.waitForLoadState('networkidle');

  const bytesByPart = new Map<string, number>();
  for (const request of requests) {
    const response = await request.response();
    if (response?.headers()['content-encoding'] === 'br') throw new Error(`${request.url()} came as Brotli`);
    const bytes = response ? (await request.sizes()).responseBodySize : 0;
    bytesByPart.set(partOf(request), (bytesByPart.get(partOf(request)) ?? 0) + bytes);
  }
  return bytesByPart;
}

const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1).padStart(6)} kB`;

const product = await startProduct();
try {
  const organisation = await registerOrganisation(product.url);
  await seedDay(organisation);

  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH || undefined });
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await organisation.signIn(page.context());
  const parts = await measure(page, `${product.url}/#/jobs/day-all/${organisation.today}`).finally(() =>
    browser.close(),
  );

  const total = [...parts.values()].reduce((sum, bytes) => sum + bytes, 0);
  console.log(`A cold day view of ${JOBS} jobs, gzip:`);
  for (const [part, bytes] of parts) console.log(`${kilobytes(bytes)}  ${part}`);
  console.log(`${kilobytes(total)}  in all, against a budget of ${kilobytes(BUDGET_BYTES).trim()}`);
  if (total >= BUDGET_BYTES) process.exitCode = 1;
} finally {
  await product.stop();
}
