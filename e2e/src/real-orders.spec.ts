import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { REPOSITORY } from './support/start-product';
import { importFile } from './support/steps';

const ORDERS = join(REPOSITORY, '../shared/region/orders.csv');

test.skip(!existsSync(ORDERS), "Skipped: the region's orders are not beside the repository.");

test('a real day of 600 orders shows in the day view and on the map', async ({
  dispatcher,
  organisation,
}) => {
  await dispatcher.goto('/#/jobs/day-all/2027-03-01');
  const dialog = await importFile(dispatcher, ORDERS);
  await expect(dialog.getByText('Import successful')).toBeVisible();
  await dialog.getByRole('button', { name: /^Show .*2027/ }).click();

  await expect(dispatcher.getByRole('button', { name: 'Unassigned 600' })).toBeVisible();
  const table = dispatcher.getByRole('grid', { name: 'Jobs' });
  await expect(table.getByText('LI-00018')).toBeInViewport({ ratio: 1 });
  await expect(table.getByText('LI-00600')).toBeHidden();
  await table.hover();
  await dispatcher.mouse.wheel(0, 30_000);
  await expect(table.getByText('LI-00600')).toBeVisible();

  const jobs = await organisation.api('GET', '/jobs?date=2027-03-04&limit=700&fields=items');
  expect(jobs).toHaveLength(600);
  expect(jobs.flatMap((job: { items: object[] }) => job.items)).toHaveLength(934);

  await dispatcher.goto('/#/map?date=2027-03-04');
  await expect(dispatcher.getByText('600 jobs on the map')).toBeAttached();
});
