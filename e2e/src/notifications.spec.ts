import { randomUUID } from 'node:crypto';
import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { expectAccessible } from './support/steps';

test('an owner writes a notification, a customer gets it and opts out, and the log tells the story', async ({
  dispatcher: owner,
  customer,
  organisation,
  mailbox,
}) => {
  const notify_email = `${randomUUID()}@example.com`;
  const job = {
    date: organisation.today,
    address: '1 Test Street',
    deliver_to_collect_from: 'Ada <b>',
    notify_email,
  };
  const button = (name: string | RegExp) => owner.getByRole('button', { name, exact: true });
  await organisation.api('POST', '/jobs', { ...job, do_number: 'EARLIER-1' });

  await owner.goto('/#/settings/notifications');
  await button(/^Your own/).click();
  await expect(owner.frameLocator('iframe').getByText('Hello Ada <b>,')).toBeVisible();
  await owner.getByLabel('Job created').check();
  await owner.getByLabel('Send this notification').check();
  await button('Save changes').click();
  await expect(owner.getByText('Settings saved')).toBeVisible();
  await owner.getByRole('radio', { name: 'SMS' }).check();
  await expectAccessible(owner);

  await organisation.api('POST', '/jobs', { ...job, do_number: 'NEW-1' });
  const mail = await mailbox.take(notify_email);
  expect(mail.subject).toBe('News of your delivery NEW-1');
  await customer.goto(String(/Unsubscribe: (\S+)/.exec(mail.text ?? '')?.[1]));
  await customer.getByRole('button', { name: 'Unsubscribe' }).click();
  await expect(customer.getByRole('heading', { name: 'You are unsubscribed' })).toBeVisible();

  await owner.goto('/#/logs/text-sms?channel=email');
  await organisation.api('POST', '/jobs', { ...job, do_number: 'NEW-2' });
  const held = owner.getByRole('row', { name: /NEW-2/ });
  await expect(held).toContainText('Opted out');

  await owner.goto('/#/settings/notifications?tab=opt-outs');
  await button(`Actions for ${notify_email}`).click();
  await owner.getByRole('menuitem', { name: 'Remove opt-out' }).click();
  await button('Remove opt-out').click();
  await expect(owner.getByText('Nobody has opted out')).toBeVisible();

  await owner.goBack();
  await held.getByText('Opted out').click();
  await expectAccessible(owner);
  await button('Resend').click();
  await owner.getByRole('dialog').getByRole('button', { name: 'Resend' }).click();
  expect((await mailbox.take(notify_email)).subject).toBe('News of your delivery NEW-2');
});
