import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { REPOSITORY } from './support/start-product';

const BUDGET_BYTES = 200_000;

/** Someone else's static host, with the page in a folder. It counts what it sends, as gzip. */
async function hostElsewhere(apiUrl: string) {
  const sent = { bytes: 0 };
  const server = createServer(async ({ url = '' }, response) => {
    const file = url.replace('/parcels/', '') || 'index.html';
    const content =
      file === 'config.json'
        ? JSON.stringify({ api_url: apiUrl })
        : await readFile(join(REPOSITORY, 'dist', 'tracking', file));
    sent.bytes += gzipSync(content).length;
    response.setHeader('content-type', file.endsWith('.html') ? 'text/html' : 'text/javascript').end(content);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, sent, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/parcels/` };
}

test('tracking works from another host, and weighs under 200 kB before its map', async ({
  page,
  product,
  organisation,
}) => {
  const { api, today } = organisation;
  await api('POST', '/vehicles', { name: 'Van 1' });
  const job = await api('POST', '/jobs', { do_number: 'DO-1', date: today, address: '1 Example Street' });
  const host = await hostElsewhere(product.url);

  try {
    await page.goto(host.url + new URL(job.tracking_link).hash);
    await expect(
      page.getByRole('heading', { name: 'Your parcel is booked for delivery today.' }),
    ).toBeVisible();

    await api('PUT', `/jobs/${job.id}`, { assign_to: 'Van 1' });
    await expect(page.getByRole('heading', { name: /is out for delivery/ })).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
    expect(host.sent.bytes).toBeLessThan(BUDGET_BYTES);

    await api('PUT', `/jobs/${job.id}`, { address_lat: 47.14, address_lng: 9.52 });
    await expect(page.getByRole('region', { name: 'Map of the address' })).toBeVisible();
  } finally {
    host.server.close();
  }
});
