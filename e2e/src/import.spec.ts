import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { expectAccessible } from './support/steps';

const HEADER = 'Auftrag;Empfänger;Straße;Hausnummer;PLZ;Gewicht (kg)';
const germanFile = (...rows: string[]) => ({
  name: 'touren.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from([HEADER, ...rows].join('\r\n'), 'latin1'),
});

test("a client's own file is mapped once, previewed, imported and undone", async ({
  dispatcher,
  organisation,
}) => {
  const press = (name: string) => dispatcher.getByRole('button', { name, exact: true }).click();
  const listJobs = () =>
    organisation.api('GET', '/jobs?sort=do_number&fields=do_number,address,postal_code,weight');
  await dispatcher.goto('/#/jobs/import-jobs');

  await test.step('its columns are guessed, and the preview shows the jobs as they were read', async () => {
    const file = germanFile('007;Bäckerei;Mühlweg;3a;01067;2,5', '008;Café;Am Markt;1;01069;schwer');
    await dispatcher.getByLabel('File to import').setInputFiles(file);
    await press('Preview');
    await expect(dispatcher.getByLabel('Read Straße as')).toHaveValue('address');
    await expectAccessible(dispatcher);
    await press('Preview');
    await expect(dispatcher.getByRole('row', { name: /^2 007 Bäckerei · Mühlweg 3a, 01067/ })).toBeVisible();
    expect(await listJobs()).toEqual([]);
  });

  await test.step('the good row goes in, and the other comes back', async () => {
    await press('Import 1 job');
    const downloading = dispatcher.waitForEvent('download');
    await dispatcher.getByRole('link', { name: 'Download the refused rows' }).click();
    const download = await downloading;
    expect(download.suggestedFilename()).toBe('touren - refused rows.xlsx');
    expect(await listJobs()).toMatchObject([{ do_number: '007', postal_code: '01067', weight: 2.5 }]);

    await press('Import another file');
    const buffer = await readFile(await download.path());
    await dispatcher
      .getByLabel('File to import')
      .setInputFiles({ name: 'again.xlsx', mimeType: 'text/plain', buffer });
    await press('Preview');
    await expect(dispatcher.getByRole('row', { name: /^2 008 Weight must be a number/ })).toBeVisible();
    await press('Import another file');
  });

  await test.step('pasted rows with the same columns need no mapping, and can be undone', async () => {
    await dispatcher.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    const rows = `${HEADER}\n008;Café;Am Markt;1;01069;4`.replaceAll(';', '\t');
    await dispatcher.evaluate((text) => navigator.clipboard.writeText(text), rows);
    await dispatcher.keyboard.press('ControlOrMeta+V');
    await press('Import');
    await expect(dispatcher.getByText('Import successful')).toBeVisible();
    expect(await listJobs()).toHaveLength(2);

    const recent = dispatcher.getByRole('region', { name: 'Recent imports' });
    await recent.getByRole('button', { name: 'Undo the import of Pasted rows.txt' }).click();
    await press('Undo import');
    await expect(recent.getByText('Undone: 1 job taken back.')).toBeVisible();
    expect(await listJobs()).toMatchObject([{ do_number: '007' }]);
  });
});
