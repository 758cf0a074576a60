import { readPdf } from '@kerbside/server/read-pdf';
import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { downloadPdf, expectAccessible } from './support/steps';

test('documents are set up against a preview, printed singly and in bulk, and fetched by a link', async ({
  dispatcher: page,
  customer,
  organisation: { api, today },
}) => {
  await api('POST', '/vehicles', { name: 'Van 1' });
  const job = { date: today, address: '9 Quay Road', assign_to: 'Van 1' };
  const done = await api('POST', '/jobs', {
    ...job,
    do_number: '#00/7 A',
    deliver_to_collect_from: '山田さくら',
  });
  await api('POST', '/jobs', { ...job, do_number: 'MANY', number_of_shipping_labels: 103 });
  await api('POST', `/jobs/${done.id}/proofs`, { outcome: 'completed' });

  const dialog = page.getByRole('dialog');
  const preview = page.getByRole('img', { name: 'Page 1 of the sample' });
  const isUpright = () =>
    preview.evaluate((image: HTMLImageElement) => image.naturalHeight > image.naturalWidth);
  const makePdf = () => dialog.getByRole('button', { name: 'Make PDF' }).click();
  async function save() {
    await page.getByRole('button', { name: 'Save changes' }).click();
    await expect(page.getByRole('button', { name: 'Save changes' })).toBeDisabled();
    await expect(page.getByText('You have unsaved changes')).toBeHidden();
  }
  /** A headless browser has no viewer, so this reads the file that the new tab asks for. */
  async function openedPdf() {
    const viewing = page.context().waitForEvent('request', (request) => request.url().endsWith('/view'));
    await makePdf();
    return readPdf(await (await page.request.get((await viewing).url())).body());
  }

  await test.step('the previews follow unsaved values', async () => {
    await page.goto('/#/settings/pdf');
    const before = await preview.getAttribute('src');
    await page
      .getByRole('region', { name: 'Deliveries' })
      .getByLabel('Title', { exact: true })
      .fill('Lieferschein');
    await expect.poll(async () => (await preview.getAttribute('src')) === before).toBe(false);
    await expectAccessible(page);
    await save();

    await page.goto('/#/settings/job?tab=shipping_label');
    await expect.poll(isUpright).toBe(true);
    await page.getByLabel('Size').selectOption('7.6 × 5 cm');
    await expect(page.getByText('Items or instructions need').first()).toBeVisible();
    await page.getByRole('switch', { name: 'Instructions' }).uncheck();
    await expect.poll(isUpright).toBe(false);
    await save();
  });

  await test.step("print the day's labels in the background, and its manifest at once", async () => {
    await page.goto(`/#/jobs/day-all/${today}`);
    await page.getByRole('button', { name: 'Print' }).click();
    await expect(dialog).toContainText('Print 2 jobs');
    await dialog.getByLabel('Label size').selectOption('a4-8');
    await expectAccessible(page);
    expect((await downloadPdf(page, makePdf)).pages).toHaveLength(13);

    await page.getByRole('row', { name: /MANY/ }).getByRole('checkbox').check();
    await page.getByRole('button', { name: 'Print' }).click();
    await dialog.getByLabel('Manifests').check();
    const { text } = await openedPdf();
    expect([text.includes('MANY'), text.includes('#00/7 A')]).toEqual([true, false]);
  });

  await test.step("a job's proof opens from its panel, and by its link with no account", async () => {
    await page.goto(`/#/jobs/day-all/${today}?job=${done.id}`);
    await page.getByRole('complementary').getByRole('button', { name: 'Print' }).click();
    await expect(dialog.getByRole('button', { name: 'Copy link to the proof' })).toBeVisible();
    expect((await openedPdf()).text).toMatch(/Lieferschein[\s\S]*山田さくら/);

    const { url } = await api('GET', `/jobs/${done.id}/pod_link`);
    await customer.goto(url);
    const pod = await downloadPdf(customer, () =>
      customer.getByRole('link', { name: 'Download PDF' }).click(),
    );
    expect(pod.text).toContain('#00/7 A');
    await expectAccessible(customer);
    await customer.goto(`${url.replace('/t/', '/')}x`);
    await expect(customer.getByRole('heading', { name: 'This proof is not available' })).toBeVisible();
  });
});
