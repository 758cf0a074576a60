import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium, devices, type Page, type Request } from '@playwright/test';
import { type Organisation, registerOrganisation } from '../src/support/organisation';
import { REPOSITORY, startProduct } from '../src/support/start-product';

const BUDGET_BYTES = 260_000;
const STOPS = 40;

async function seedDay({ api, today }: Organisation): Promise<string> {
  const van = await api('POST', '/vehicles', { name: 'Van 1' });
  for (let number = 1; number <= STOPS; number++) {
    await api('POST', '/jobs', {
      do_number: `DO-${number}`,
      date: today,
      address: `${number} Example Street, 9490 Vaduz`,
      deliver_to_collect_from: `Recipient ${number}`,
      phone_number: `+423 660 ${1000 + number}`,
      time_window: '09:00-12:00',
      items: [{ sku: 'BOX-S', description: 'Small parcel', quantity: 2 }],
      assign_to: van.name,
    });
  }
  return van.id;
}

function partOf(request: Request): string {
  if (request.resourceType() === 'font') return 'fonts';
  return request.url().includes('/api/') ? 'API replies' : 'page and script';
}

/** Every body as it crossed the wire, from the pairing link to the first stop's proof form. */
async function measure(page: Page, url: string) {
  await page.setExtraHTTPHeaders({ 'accept-encoding': 'gzip' });
  const requests: Request[] = [];
  page.on('request', (request) => requests.push(request));

  await page.goto(url);
  await page.getByRole('link', { name: 'Details' }).click();
  await page.getByRole('link', { name: 'Complete now' }).click();
  await page.getByRole('img', { name: 'Sign here' }).waitFor();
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

/** What the service worker fetches once the app is open. */
async function measureTheRest(ending: string): Promise<number> {
  const assets = join(REPOSITORY, 'dist/driver/assets');
  const files = (await readdir(assets)).filter((file) => file.endsWith(ending) && !file.startsWith('main.'));
  const sizes = await Promise.all(files.map(async (file) => (await stat(join(assets, file))).size));
  return sizes.reduce((sum, size) => sum + size, 0);
}

const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1).padStart(6)} kB`;

const product = await startProduct();
try {
  const organisation = await registerOrganisation(product.url);
  const { url } = await organisation.api('POST', `/vehicles/${await seedDay(organisation)}/pairing_code`);

  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH || undefined });
  const page = await browser.newPage({ viewport: devices['Pixel 7'].viewport, serviceWorkers: 'block' });
  const parts = await measure(page, url).finally(() => browser.close());

  const total = [...parts.values()].reduce((sum, bytes) => sum + bytes, 0);
  console.log(`The driver app's first load, with ${STOPS} stops, gzip:`);
  for (const [part, bytes] of parts) console.log(`${kilobytes(bytes)}  ${part}`);
  console.log(`${kilobytes(total)}  in all, against a budget of ${kilobytes(BUDGET_BYTES).trim()}`);
  console.log('Afterwards, in the background:');
  console.log(`${kilobytes(await measureTheRest('.wasm.gz'))}  the barcode reader`);
  console.log(`${kilobytes(await measureTheRest('.js.gz'))}  the map and the reader's script`);
  if (total >= BUDGET_BYTES) process.exitCode = 1;
} finally {
  await product.stop();
}
