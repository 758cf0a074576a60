import { readFile } from 'node:fs/promises';
import { readPdf } from '@kerbside/server/read-pdf';
import { expect, type Locator } from '@playwright/test';
import { pairPhone, takePhoto } from './driver-steps';
import { test } from './support/fixtures';
import { expectAccessible, expectLoaded } from './support/steps';

test('a checklist is built, failed with a photo on an offline phone, alerted, reviewed and exported', async ({
  organisation,
  dispatcher: owner,
  phone,
  mailbox,
}) => {
  const { api, today, email } = organisation;
  const van = await api('POST', '/vehicles', { name: 'Van 1' });
  await api('POST', '/jobs', {
    do_number: 'DO-1',
    date: today,
    address: '1 Test Street',
    assign_to: van.name,
  });
  const button = (name: string) => owner.getByRole('button', { name, exact: true });
  async function download(start: Locator): Promise<Buffer> {
    const [file] = await Promise.all([owner.waitForEvent('download'), start.click()]);
    return readFile(await file.path());
  }

  await test.step('the owner builds a mandatory checklist, and orders it by dragging and by keyboard', async () => {
    await owner.goto('/#/vehicle-check/checklists/new');
    await owner.getByLabel('Checklist name').fill('Morning');
    await owner.getByLabel('Mandatory start').check();
    for (const label of ['Lights', 'Tyres', 'Tread']) {
      await button('Add item').click();
      await owner.getByLabel('Item label').last().fill(label);
      if (label === 'Tyres')
        await owner.getByLabel('Photo', { exact: true }).selectOption('Required on fail');
    }
    await owner.getByLabel('Field type').last().selectOption('Numeric Value');
    await owner.getByLabel('Lowest that passes').fill('1.6');
    await button('Move Lights').dragTo(button('Move Tread'));
    await button('Move Tyres').press('ArrowDown');
    await expect(button('Move Tyres')).toBeFocused();
    const preview = owner.getByRole('region', { name: "On the driver's phone" });
    await expect(preview.getByRole('group')).toContainText(['Passes at 1.6 or more', 'Tyres', 'Lights']);
    await expectAccessible(owner);
    await button('Save changes').click();
    await expect(owner.getByRole('row', { name: /Morning/ })).toContainText('Start of day');
    await owner.getByRole('tab', { name: 'Submission History' }).click();
    await expect(owner.getByRole('region', { name: 'Today' })).toContainText('Not yet:Van 1');
  });

  await test.step('with no signal the check comes before the first job, and a failed tyre needs its photo', async () => {
    await pairPhone(phone, organisation, van.id);
    await phone.context().setOffline(true);
    await phone.reload();
    const item = (name: string) => phone.getByRole('group', { name });
    await item('Tread').getByRole('textbox').fill('3,5');
    await item('Lights').getByRole('radio', { name: 'Pass' }).check();
    await item('Tyres').getByRole('radio', { name: 'Fail' }).check();
    await item('Tyres').getByLabel('Note').fill('A cut in the wall');
    await phone.getByRole('button', { name: 'Submit check' }).click();
    await expect(item('Tyres').getByRole('alert')).toHaveText('Add a photo.');
    await item('Tyres')
      .getByLabel('Choose photo')
      .setInputFiles(await takePhoto(phone, 800, 600));
    await expectLoaded(phone.getByRole('img', { name: 'Photo 1' }));
    await expectAccessible(phone);

    // Meanwhile the office rewrites the checklist.
    const [{ id }] = await api('GET', '/vehicle_checklists');
    await api('PUT', `/vehicle_checklists/${id}`, { items: [{ type: 'pass_fail', label: 'Horn' }] });
    await phone.getByRole('button', { name: 'Submit check' }).click();
    await expect(phone.getByRole('region', { name: 'Next stop' })).toContainText('1 Test Street');
    await expect(phone.getByRole('status', { name: 'Sending' })).toHaveText('1 unsent');
  });

  await test.step('the signal returns, the alert arrives, and the van is flagged', async () => {
    await owner.goto('/#/vehicles');
    await expect(owner.getByRole('row', { name: /Van 1/ })).not.toContainText('Failed check');
    await phone.context().setOffline(false);
    const mail = await mailbox.take(email, /failed its check/);
    expect(mail.text).toContain('Tyres\nA cut in the wall\nWith a photo');
    await expect(owner.getByRole('link', { name: 'Failed check' })).toBeInViewport({ ratio: 1 });
    await owner.goto(`/#/jobs/routes/${today}?dialog=fleet`);
    await expect(owner.getByRole('dialog')).toContainText('Van 1Failed check');
    await owner.goto(String(mail.link));
  });

  await test.step('the owner reviews it, which lifts the flag, and exports it', async () => {
    const panel = owner.getByRole('complementary', { name: 'Van 1' });
    await expectLoaded(panel.getByRole('region', { name: 'Failed items' }).getByRole('img'));
    await expectAccessible(owner);
    await panel.getByLabel('Review note').fill('Tyre replaced');
    await button('Mark reviewed').click();
    await expect(panel).toContainText(email);
    expect(await api('GET', '/vehicle_checks/flags')).toEqual([]);

    const { pages, text } = await readPdf(await download(button('Download PDF')));
    expect(text).toMatch(/Tyre replaced.*Failed items.*A cut in the wall/s);
    expect(pages[0]?.images).toEqual([{ width: 800, height: 600 }]);
    await button('Export').click();
    await owner.getByLabel('CSV').check();
    const csv = await download(owner.getByRole('dialog').getByRole('button', { name: 'Export' }));
    expect(String(csv)).toMatch(
      /Morning,Van 1,.*,Fail,Tyres,3,3,Reviewed,.*Tyre replaced,3\.5,Pass,,,Fail,A cut in the wall,http/,
    );
  });
});
