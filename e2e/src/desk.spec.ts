import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { expectAccessible } from './support/steps';

const PAST_DAY = '2024-02-29';

test('a dispatcher arranges the desk, and finds an old job without the mouse', async ({
  dispatcher: page,
  organisation,
}) => {
  const { api, today } = organisation;
  await api('POST', '/jobs', { do_number: 'OLD-4711', date: PAST_DAY, address: '9 Quarry Lane' });
  for (const [do_number, zone] of [
    ['N-1', 'North'],
    ['N-2', 'North'],
    ['S-1', 'South'],
  ]) {
    await api('POST', '/jobs', { do_number, zone, date: today, address: '1 Mill Road', customer: 'Acme' });
  }
  const table = page.getByRole('grid', { name: 'Jobs' });
  const header = (name: string) => table.getByRole('columnheader', { name, exact: true });
  const numbers = table.getByText(/^[A-Z]+-\d+$/);

  await test.step('the calendar leads to the day', async () => {
    await page.goto('/#/jobs/calendar');
    const day = page.getByRole('link', { name: /3 jobs.*3 unassigned/ });
    await expect(day).toBeVisible();
    await expectAccessible(page);
    await day.click();
    await expect(numbers).toHaveText(['N-1', 'N-2', 'S-1']);
  });

  await test.step('columns are chosen, dragged and widened, and outlive a reload', async () => {
    await page.getByRole('button', { name: 'Columns' }).click();
    await page.getByRole('button', { name: 'Hide Weight' }).click();
    await page.getByRole('textbox', { name: 'Find a field' }).fill('us');
    await page.getByRole('button', { name: 'Show Customer', exact: true }).click();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await header('Zone').getByRole('button').dragTo(header('Status'));

    const edge = header('Zone').locator('[data-resize]');
    await edge.hover();
    await page.mouse.down();
    await header('Status').hover();
    await page.mouse.up();
    const savedZone = async () => (await api('GET', '/profile')).job_table_columns?.[1];
    await expect.poll(async () => (await savedZone())?.width).toBeGreaterThan(120);

    await page.reload();
    await expect(table.getByText('Acme')).toHaveCount(3);
    await expect(table.getByRole('columnheader').nth(2)).toHaveText('Zone');
    await expect(header('Zone')).toHaveCSS('width', `${(await savedZone()).width}px`);
  });

  await test.step('a filter is saved as a view', async () => {
    await page.keyboard.press('f');
    await page.getByRole('textbox', { name: 'Filter by' }).fill('zone');
    await page.keyboard.press('Enter');
    await page.getByRole('textbox', { name: 'Zone' }).fill('north');
    await page.keyboard.press('Enter');
    await expect(numbers).toHaveText(['N-1', 'N-2']);
    await page.keyboard.press('v');
    await page.getByLabel('Name this view').fill('Uptown');
    await page.keyboard.press('Enter');
    await expect(page.getByText('View saved: Uptown')).toBeVisible();
  });

  await test.step('the keys move, select, open and explain themselves', async () => {
    for (const key of ['j', 'x', 'j', 'Enter']) await page.keyboard.press(key);
    await expect(page.getByText('1 selected')).toBeVisible();
    await expect(page.getByRole('complementary', { name: /N-2/ })).toBeVisible();
    await page.keyboard.press('Escape');
    await page.keyboard.press('?');
    await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Select the row');
    await page.keyboard.press('Escape');
  });

  async function choose(typed: string, option: RegExp) {
    await page.keyboard.press('Control+k');
    await page.getByRole('combobox', { name: 'Find anything' }).fill(typed);
    await expect(page.getByRole('option', { name: option, selected: true })).toBeVisible();
  }

  await test.step('the palette finds a job of another year, a screen and the saved view', async () => {
    await choose('4711', /^OLD-4711/);
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('complementary', { name: /OLD-4711/ })).toBeVisible();
    expect(page.url()).toContain(PAST_DAY);

    await choose('search', /^Search Jobs$/);
    await page.keyboard.press('Enter');
    await expect(page.getByText('Please enter search values.')).toBeVisible();
    await page.keyboard.type('/quarry');
    await expect(table.getByRole('row', { name: /OLD-4711.*Late/ })).toBeVisible();

    await choose('uptown', /^Uptown/);
    await page.keyboard.press('Enter');
    await expect(numbers).toHaveText(['N-1', 'N-2']);
  });
});
