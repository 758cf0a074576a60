import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { test } from './support/fixtures';
import { expectAccessible } from './support/steps';

async function download(page: Page, control: Locator) {
  const [saved] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return { name: saved.suggestedFilename(), bytes: await readFile(await saved.path()) };
}

test('contacts come in from a file, jobs go out as one, and the log keeps both', async ({
  dispatcher: page,
  organisation: { api, today },
}) => {
  for (const do_number of ['007', 'B-2'])
    await api('POST', '/jobs', { do_number, date: today, address: '=1 Quay Road', items: [{ sku: 'A' }] });
  const dialog = page.getByRole('dialog');
  const inDialog = (name: string) => dialog.getByRole('button', { name, exact: true });

  await test.step('import contacts whose name column has to be pointed out', async () => {
    await page.goto('/#/contacts');
    await page.getByRole('button', { name: 'Import', exact: true }).first().click();
    const template = await download(page, inDialog('Download a template as CSV'));
    expect(String(template.bytes)).toContain('Name *,Last name');

    const buffer = Buffer.from('Who;Address;Postcode\nAda;1 Quay Road;01234\nBruno;;\n');
    await dialog
      .getByLabel('File to import')
      .setInputFiles({ name: 'customers.csv', mimeType: 'text/csv', buffer });
    await inDialog('Review').click();
    await dialog.getByRole('combobox', { name: /Who/ }).selectOption('Name');
    await inDialog('Review').click();
    await expect(dialog).toContainText('Nothing has been changed yet');
    await inDialog('Import').click();
    await expect(dialog).toContainText('1 row was refused');

    await page.reload();
    await expect(dialog.getByRole('row', { name: /Bruno/ })).toContainText('Address cannot be blank');
    expect((await download(page, dialog.getByRole('link', { name: 'Refused rows' }))).name).toMatch(
      /customers.*\.xlsx$/,
    );
    await inDialog('Done').click();
    await expect(page.getByRole('row', { name: /Ada/ })).toContainText('1 Quay Road');
  });

  const exported = await test.step("export the day's jobs", async () => {
    await page.goto(`/#/jobs/day-all/${today}`);
    await page.getByRole('button', { name: 'Export' }).click();
    await expect(dialog).toHaveAccessibleName('Export 2 jobs');
    await dialog.getByLabel('CSV').check();
    const file = await download(page, inDialog('Export'));
    expect(file.name).toBe(`jobs-${today}.csv`);
    expect(String(file.bytes)).toMatch(/\r\nDelivery,'007,.*,'=1 Quay Road,/);
    return file;
  });

  await test.step('download it again from the log', async () => {
    await page.goto('/#/logs/files-import-export');
    await expect(page.getByRole('row', { name: /Contact import/ })).toContainText('1 contact created.');
    expect(await download(page, page.getByRole('link', { name: `Download ${exported.name}` }))).toEqual(
      exported,
    );
    await expectAccessible(page);
  });
});
