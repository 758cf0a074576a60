import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { expectAccessible, openFromMenu } from './support/steps';

test('a figure in a chart or a table opens its jobs, and the report exports', async ({
  dispatcher: page,
  organisation: { api, today },
}) => {
  await api('POST', '/vehicles', { name: 'Van 1' });
  const outcomes = { 'R-1': 'Nobody there', 'R-2': 'Nobody there', 'R-3': 'Wrong address', 'R-4': null };
  for (const [do_number, reason] of Object.entries(outcomes)) {
    const job = await api('POST', '/jobs', {
      do_number,
      date: today,
      address: '9 Quay Road',
      assign_to: 'Van 1',
    });
    await api('PUT', `/jobs/${job.id}`, reason ? { status: 'failed', reason } : { status: 'completed' });
  }
  const listed = page.getByRole('grid').getByText(/^R-\d$/);

  await test.step("from the day's report to the jobs of a key figure", async () => {
    await page.goto(`/#/jobs/day-reports/${today}`);
    await page.getByRole('link', { name: '25.0%: Success rate', exact: true }).click();
    await expect(listed).toHaveText(['R-4']);
  });

  await test.step('from a bar to its jobs, and back', async () => {
    await openFromMenu(page, 'Reports');
    await page.getByRole('tab', { name: 'Failed reasons' }).click();
    const chart = page.getByRole('img', { name: /^Chart: Failed attempts by reason/ });
    await expect(chart).toContainText('Wrong address');
    await expectAccessible(page);
    // The chart takes the click, and works out which bar was under it.
    await chart.locator('.MuiBarChart-element').first().click({ force: true });
    await expect(listed).toHaveText(['R-1', 'R-2']);
    await page.goBack();
  });

  await test.step('export it as percentages', async () => {
    await page.getByRole('radio', { name: 'Percentage' }).click();
    await expect(page.getByRole('row', { name: /Nobody there/ })).toContainText('66.7%');
    await page.getByRole('button', { name: 'Export' }).click();
    await page.getByRole('radio', { name: /CSV/ }).check();
    const download = page.waitForEvent('download');
    await page.getByRole('dialog').getByRole('button', { name: 'Export' }).click();
    expect(await readFile(await (await download).path(), 'utf8')).toContain('Nobody there,66.7,66.7,0');
  });

  await page.getByRole('combobox', { name: 'Dates' }).selectOption('Yesterday');
  await expect(page.getByRole('heading', { name: 'Nothing to report' })).toBeVisible();
});
