import { expect } from '@playwright/test';
import { hostElsewhere } from './foreign-sites';
import { test } from './support/fixtures';

const BUDGET_BYTES = 200_000;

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
