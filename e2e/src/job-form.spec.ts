import { expect, type Page } from '@playwright/test';
import { test } from './support/fixtures';
import { expectAccessible, expectLoaded } from './support/steps';

const ONE_PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';

const field = (page: Page, label: string) =>
  page.getByRole('dialog').getByLabel(label, { exact: true }).and(page.locator('input, select'));
const act = (page: Page, name: string) =>
  page.getByRole('complementary').getByRole('button', { name, exact: true }).click();

async function submit(page: Page, name: string) {
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('settings shape the form, and a job is added, copied and edited by two people', async ({
  dispatcher: page,
  organisation: { api, today },
}) => {
  await page.goto('/#/settings/delivery');
  await page.getByLabel('Find a field').fill('zone');
  await page.getByLabel('Zone: Custom label', { exact: true }).fill('Round');
  await page.getByLabel('Zone: Required', { exact: true }).check();
  await page.getByLabel('Zone: Dropdown', { exact: true }).click();
  await page.getByLabel('Dropdown values for Zone').fill('North\nSouth');
  await page.getByLabel('Accept only these values').check();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save changes' }).click();
  await expect(page.getByText('Settings saved')).toBeVisible();

  await page.goto(`/#/jobs/day-all/${today}?dialog=add`);
  await field(page, 'D.O. No.').fill('DO-1');
  await field(page, 'Address').fill('1 Example Street');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(field(page, 'Round')).toHaveAccessibleDescription('Round cannot be blank.');
  await expectAccessible(page);
  await field(page, 'Round').selectOption('South');
  await submit(page, 'Save');

  await page.getByText('1 Example Street').click();
  await expect(page.getByRole('region', { name: 'Details' })).toContainText('RoundSouth');
  await act(page, 'Edit');
  await field(page, 'Address').fill('2 My Road');
  const [{ id }] = await api('GET', '/jobs');
  await api('PUT', `/jobs/${id}`, { address: '3 Their Road', city: 'Leeds' });
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('It is now "3 Their Road"');
  await expect(field(page, 'Address')).toHaveValue('2 My Road');
  await submit(page, 'Save');

  await expect(page.getByRole('region', { name: 'Details' })).toContainText('2 My Road');
  await act(page, 'Copy as a collection');
  await expect(field(page, 'C.O. No.')).toHaveValue('DO-1');
  await submit(page, 'Save');
  const common = { address: '2 My Road', city: 'Leeds', zone: 'South' };
  expect(await api('GET', '/jobs?sort=type')).toMatchObject([
    { ...common, type: 'Collection' },
    { ...common, type: 'Delivery' },
  ]);
});

test('the office records a proof, reopens the job, fails it and reattempts it', async ({
  dispatcher: page,
  organisation: { api, today },
}) => {
  await api('POST', '/vehicles', { name: 'Van 1' });
  const { id } = await api('POST', '/jobs', {
    do_number: 'DO-1',
    date: today,
    address: '1 Example Street',
    assign_to: 'Van 1',
    payment_amount: 50,
    items: [{ description: 'Tea', quantity: 5 }],
  });
  await page.goto(`/#/jobs/day-all/${today}?job=${id}`);

  await act(page, 'Manual POD');
  await field(page, 'Partially Completed').check();
  await field(page, 'Received by').fill('Front desk');
  await field(page, 'Reject quantity').fill('2');
  await page.getByLabel('Payment taken').fill('30');
  await field(page, 'Add photos').setInputFiles({
    name: 'door.png',
    mimeType: 'image/png',
    buffer: Buffer.from(ONE_PIXEL, 'base64'),
  });
  await submit(page, 'Record outcome');
  await expectLoaded(page.getByRole('img', { name: 'Photo 1' }));
  await expect(page.getByRole('region', { name: 'Items' })).toContainText('Actual quantity: 3');

  await act(page, 'Reopen');
  await field(page, 'Reason').fill('Wrong job');
  await submit(page, 'Reopen');
  await expect(page.getByRole('region', { name: 'History' })).toContainText('Reopened: Wrong job');

  await act(page, 'Manual POD');
  await field(page, 'Failed').check();
  await field(page, 'Reason').fill('Nobody there');
  await submit(page, 'Record outcome');

  await act(page, 'Reattempt');
  await expect(page.getByRole('dialog').getByLabel('Payment amount')).toHaveValue('20');
  await submit(page, 'Reattempt');
  await page.getByRole('link', { name: /^Attempt 2/ }).click();
  await expect(page.getByRole('link', { name: /^Attempt 1/ })).toBeVisible();
  expect(await api('GET', '/jobs?status=dispatched')).toMatchObject([
    { attempt: 2, payment_amount: 20, assign_to: null },
  ]);
});
