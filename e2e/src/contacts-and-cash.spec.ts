import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { expectAccessible, openFromMenu } from './support/steps';

test("a contact becomes a job, whose money is cashed up, corrected and put on the client's statement", async ({
  dispatcher: page,
  organisation: { api, today },
}) => {
  await api('POST', '/groups', { name: 'Acme' });
  await api('POST', '/vehicles', { name: 'Van 1' });
  const dialog = page.getByRole('dialog');
  const press = (name: string) => page.getByRole('button', { name, exact: true }).last().click();

  await test.step('add the contact and start a job from it', async () => {
    await page.goto('/#/contacts');
    await press('Add contact');
    await dialog.getByRole('textbox', { name: /^Name/ }).fill('Ada Example');
    await dialog.getByRole('combobox', { name: /^Address/ }).fill('9 Quay Road');
    await dialog.getByLabel('Group').selectOption('Acme');
    await dialog.getByRole('button', { name: 'Add contact' }).click();

    await press('New delivery');
    await dialog.getByLabel('D.O. No.').fill('ACM-1');
    await page.keyboard.press('Enter');
    await expect(dialog).toBeHidden();
  });

  const [job] = await api('GET', `/jobs?date=${today}`);
  expect(job).toMatchObject({
    deliver_to_collect_from: 'Ada Example',
    address: '9 Quay Road',
    group_name: 'Acme',
  });
  await api('PUT', `/jobs/${job.id}`, { assign_to: 'Van 1', payment_amount: 50, status: 'completed' });

  const van = page.getByRole('row', { name: /Van 1/ });
  async function enterAmount(amount: string) {
    await dialog.getByLabel('Amount').fill(amount);
    await page.keyboard.press('Enter');
    await expect(dialog).toBeHidden();
  }

  await test.step('cash the driver up, with a slip that is voided', async () => {
    await page.goto(`/#/jobs/day-cods/${today}`);
    await van.getByText('Van 1').click();
    await press('Record payment for ACM-1');
    await enterAmount('45');
    await press('Collect cash');
    await enterAmount('400');
    await expect(van).toContainText('355.00 over');
    await expectAccessible(page);

    await page.getByRole('button', { name: /^Void \D*400/ }).click();
    await dialog.getByLabel('Void reason').fill('One zero too many');
    await press('Void entry');
    await expect(van).toContainText(/5\.00 short.*45\.00 to hand in/);
  });

  await test.step('print the statement', async () => {
    await openFromMenu(page, 'Statements');
    await expect(page.getByRole('row', { name: /ACM-1/ })).toContainText(
      /Ada Example.*50\.00.*45\.00.*5\.00/,
    );
    await page.emulateMedia({ media: 'print' });
    await page.evaluate(() => window.dispatchEvent(new Event('beforeprint')));
    await expect(page.getByRole('navigation', { name: 'Main' })).toBeHidden();
    await expect(page.getByRole('heading', { name: 'Statement for Acme' })).toBeVisible();
  });
});
