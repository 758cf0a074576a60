import { randomUUID } from 'node:crypto';
import { expect, type Page } from '@playwright/test';
import { test } from './support/fixtures';
import { registerOrganisation } from './support/organisation';
import { expectAccessible } from './support/steps';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test('an owner invites a client by mail, who sees only their own jobs until they are revoked', async ({
  dispatcher: owner,
  customer: client,
  organisation,
  mailbox,
}) => {
  const email = `${randomUUID()}@example.com`;
  await organisation.api('POST', '/groups', { name: 'Acme' });
  for (const job of [{ do_number: 'ACME-1', group_name: 'Acme' }, { do_number: 'OTHER-1' }])
    await organisation.api('POST', '/jobs', { ...job, date: organisation.today, address: '1 Test Street' });

  await owner.goto('/#/users');
  await button(owner, 'Invite user').click();
  const form = owner.getByRole('dialog');
  await form.getByLabel('Name').fill('Cleo Client');
  await form.getByLabel('Email').fill(email);
  await form.getByLabel('Role').selectOption('Customer');
  await form.getByRole('combobox', { name: 'Groups' }).click();
  await owner.getByRole('option', { name: 'Acme' }).click();
  await owner.keyboard.press('Escape');
  await expectAccessible(owner);
  await button(owner, 'Send invitation').click();
  const row = owner.getByRole('row', { name: /Cleo Client/ });
  await expect(row).toContainText('Invited');

  await client.goto(String((await mailbox.take(email)).link));
  await expect(client.getByRole('heading', { name: 'Join Test Couriers' })).toBeVisible();
  for (const field of await client.locator('[autocomplete=new-password]').all())
    await field.fill('Invited-Pass-1');
  await button(client, 'Accept invitation').click();
  await client.waitForURL(/#\/home/);
  await client.goto(`/#/jobs/day-all/${organisation.today}`);
  await expect(client.getByText('ACME-1')).toBeVisible();
  await expect(client.getByText('OTHER-1')).toBeHidden();

  await expect(row).not.toContainText('Invited');
  await button(owner, 'Actions for Cleo Client').click();
  await owner.getByRole('menuitem', { name: 'Revoke access' }).click();
  await button(owner, 'Revoke access').click();
  await expect(row).toBeHidden();
  await expect(button(client, 'Sign in')).toBeVisible();
});

test('someone who has an account signs in to accept, and lands in the new organisation', async ({
  customer: page,
  organisation,
  product,
  mailbox,
}) => {
  const host = await registerOrganisation(product.url, 'Host Haulage');
  await host.api('POST', '/invitations', { name: 'Guest', email: organisation.email, role: 'super_admin' });

  await page.goto(String((await mailbox.take(organisation.email, /invited you/)).link));
  await page.getByRole('link', { name: 'Sign in to accept' }).click();
  await page.getByLabel('Email').fill(organisation.email);
  await page.getByLabel('Password', { exact: true }).fill(organisation.password);
  await button(page, 'Sign in').click();
  await button(page, 'Accept invitation').click();
  await page.waitForURL(/#\/home/);

  await page.goto('/#/settings/organization');
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Host Haulage');
});
