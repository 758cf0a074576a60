import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { expectAccessible } from './support/steps';

test('a dispatcher moves, transfers, mass updates, deletes and restores jobs', async ({
  dispatcher: page,
  organisation,
}) => {
  const { api, today } = organisation;
  const [north, south] = [
    await api('POST', '/vehicles', { name: 'North' }),
    await api('POST', '/vehicles', { name: 'South' }),
  ];
  for (const [index, do_number] of ['A-1', 'A-2', 'A-3'].entries()) {
    const place = { assign_to: 'North', job_sequence: index + 1 };
    await api('POST', '/jobs', { do_number, date: today, address: `${index + 1} High Street`, ...place });
  }
  async function expectJobs(fields: string, expected: string[]) {
    const read = async () =>
      (await api('GET', `/jobs?sort=do_number&fields=${fields}`)).map((job: Record<string, unknown>) =>
        fields
          .split(',')
          .map((name) => job[name] ?? '-')
          .join(' '),
      );
    await expect.poll(read).toEqual(expected);
  }
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();

  await test.step('assigns a selection, and undoes it to the old order', async () => {
    await page.goto(`/#/jobs/day-all/${today}`);
    await page.getByLabel('Select A-1').check();
    await page.getByLabel('Select A-2').check();
    await press('Assign');
    await page.getByRole('option', { name: 'South' }).last().click();
    await expectJobs('assign_to,job_sequence', ['South -', 'South -', 'North 3']);
    await press('Undo');
    await expectJobs('assign_to,job_sequence', ['North 1', 'North 2', 'North 3']);
  });

  await test.step('transfers by drag and reorders by menu', async () => {
    await page.goto(`/#/jobs/transfer?a=${north.id}&b=${south.id}`);
    const second = page.getByRole('region', { name: 'Second round' });
    await expect(second).toContainText('0 stops to do');
    await page.getByRole('listitem').filter({ hasText: 'A-2' }).dragTo(second);
    await expect(second).toContainText('from North');
    await expectAccessible(page);
    await press('Move A-3');
    await page.getByRole('menuitem', { name: 'Move up' }).click();
    await press('Save');
    await expect(page.getByText('The rounds are saved')).toBeVisible();
    await expectJobs('assign_to,job_sequence', ['North 2', 'South 1', 'North 1']);

    await page.goto('/#/logs/job-transfers');
    await expect(page.getByRole('row').nth(1)).toContainText(/A-2.*North.*South.*Test Dispatcher/);
  });

  await test.step('updates jobs by their numbers, and deletes one', async () => {
    await page.goto('/#/jobs/bulk-update');
    await page.getByLabel('D.O. numbers').fill('A-1\nA-3\nZ-9');
    await press('Find jobs');
    await expect(page.getByRole('list', { name: 'No job has this number:' })).toHaveText('Z-9');
    await press('Update all 2 jobs');
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Field').selectOption('instructions');
    await dialog.getByRole('textbox').fill('Ring twice');
    await press('Apply');
    await expectJobs('instructions', ['Ring twice', '-', 'Ring twice']);

    await page.getByLabel('Select A-3').check();
    await press('Delete');
    await expectJobs('do_number', ['A-1', 'A-2']);
  });

  await test.step('restores it from the log', async () => {
    await page.goto('/#/logs/deleted-jobs');
    await expect(page.getByRole('heading', { name: 'Deleted jobs' })).toBeVisible();
    await page.getByLabel('Select A-3').check();
    await press('Restore');
    await expect(page.getByText('No deleted jobs')).toBeVisible();
    await expectJobs('assign_to,job_sequence', ['North 2', 'South 1', 'North 1']);
  });
});
