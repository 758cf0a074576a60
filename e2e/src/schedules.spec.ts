import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { expectAccessible, openFromMenu } from './support/steps';

test("a day's job is put on a schedule, corrected there, created ahead and logged", async ({
  dispatcher: page,
  organisation: { api, today },
}) => {
  await api('POST', '/vehicles', { name: 'Van 1' });
  await api('POST', '/jobs', { do_number: 'STD-1', date: today, address: '9 Quay Road' });
  const dialog = page.getByRole('dialog');
  const press = (name: string) => page.getByRole('button', { name, exact: true }).last().click();

  await test.step('repeat it every week, a week ahead', async () => {
    await page.goto(`/#/jobs/day-all/${today}`);
    await page.getByRole('row', { name: /STD-1/ }).getByRole('checkbox').check();
    await press('Repeat');
    await dialog.getByRole('textbox', { name: 'Name' }).fill('Bakeries');
    await dialog.getByLabel('Days in advance').fill('7');
    await dialog.getByLabel('Default driver').selectOption('Van 1');
    await expect(dialog.getByRole('list', { name: 'Next dates' }).getByRole('listitem')).toHaveCount(10);
    await expectAccessible(page);
    await press('Add schedule');
    await expect(page.getByText('1 job added to Bakeries')).toBeVisible();
  });

  await test.step('a second time it is a duplicate', async () => {
    await press('Repeat');
    await dialog.getByRole('radio', { name: 'Bakeries' }).check();
    await press('Add to schedule');
    await expect(dialog.getByRole('list', { name: 'Already in the schedule "Bakeries".' })).toHaveText(
      'STD-1',
    );
    await press('Done');
  });

  await test.step("correct the schedule's job, and create what is due", async () => {
    await openFromMenu(page, 'Recurring jobs');
    await page.getByRole('row', { name: /Bakeries.*Every week on/ }).click();
    await page.getByRole('button', { name: /^STD-1/ }).click();
    await dialog.getByLabel('Instructions').fill('Back door');
    await press('Save');
    await expect(dialog).toBeHidden();
    await press('Create now');
    await expect(page.getByRole('list', { name: 'Next dates' })).toContainText('Jobs created');
    await expectAccessible(page);
  });

  await page.getByRole('link', { name: 'Log', exact: true }).click();
  await page.getByRole('row', { name: /Bakeries.*Success/ }).click();
  await expect(page.getByRole('row', { name: /STD-1.*Van 1/ })).toBeVisible();
  const nextWeek = new Date(Date.parse(today) + 7 * 86_400_000).toISOString().slice(0, 10);
  expect(await api('GET', `/jobs?date=${nextWeek}`)).toMatchObject([{ instructions: 'Back door' }]);
});
