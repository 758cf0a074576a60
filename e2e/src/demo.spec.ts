import { expect } from '@playwright/test';
import { test } from './support/fixtures';

test('a visitor explores the demo, and a simulated driver sets off for the job that they assign', async ({
  page,
}) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Explore the demo' }).click();
  await page.getByRole('link', { name: "Open today's jobs" }).click({ timeout: 120_000 });

  const job = page.getByRole('grid', { name: 'Jobs' }).getByRole('row', { name: /EX\d{4}-001/ });
  await expect(job).toContainText('Unassigned');
  await job.getByRole('checkbox').check();
  await page.getByRole('button', { name: 'Assign', exact: true }).click();
  await page.getByRole('option', { name: 'Van 1' }).click();

  await expect(job).toContainText(/Out for (delivery|collection)/, { timeout: 120_000 });
});
