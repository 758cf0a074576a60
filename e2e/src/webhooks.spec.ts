import { startHttpStandIn } from '@kerbside/tooling/http-stand-in';
import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { expectAccessible } from './support/steps';

test('an owner sets up a webhook, reposts one that was refused, and tries the API from its documentation', async ({
  dispatcher: owner,
  organisation,
}) => {
  let status = 200;
  const receiver = await startHttpStandIn(() => ({ status, headers: { 'retry-after': '600' } }));
  const button = (name: string) => owner.getByRole('button', { name, exact: true });
  try {
    await owner.goto('/#/integrations/webhook');
    await owner.getByLabel('Webhook URL').fill(receiver.url);
    await owner.getByLabel('Job created').check();
    await button('Add header').click();
    await owner.getByLabel('Header 1 name').fill('X Shop');
    await owner.getByLabel('Header 1 value').fill('north');
    await button('Save changes').click();
    await expect(owner.getByText(/name can have only letters/)).toBeVisible();
    await owner.getByLabel('Header 1 name').fill('X-Shop');
    await button('Save changes').click();
    await button('Send a test').click();
    await expect(owner.getByRole('region', { name: 'Status' })).toContainText('Delivered');
    expect(receiver.requests).toMatchObject([{ headers: { 'x-shop': 'north' } }]);
    await expectAccessible(owner);

    status = 503;
    await owner.getByRole('link', { name: 'Open the log' }).click();
    await organisation.api('POST', '/dn/jobs', {
      do_number: 'HOOK-1',
      date: organisation.today,
      address: '1 Test Street',
    });
    const row = owner.getByRole('row', { name: /HOOK-1/ });
    await row.getByText('Service Unavailable').click();
    await expect(owner.getByText('"address": "1 Test Street"')).toBeVisible();
    await expectAccessible(owner);
    status = 200;
    await button('Repost').click();
    await expect(row).toContainText('Delivered');

    await owner.goto('/#/users');
    await button('Actions for Test Dispatcher').click();
    await owner.getByRole('menuitem', { name: 'Webhook' }).click();
    await expect(owner.getByLabel('Webhook URL')).toBeEmpty();
    await owner.getByLabel('Webhook URL').fill(`${receiver.url}/mine`);
    await button('Save changes').click();
    await expect(button('Send a test')).toBeEnabled();
    expect((await organisation.api('GET', '/webhook_settings')).webhook_url).toBe(receiver.url);
  } finally {
    await receiver.stop();
  }

  const { id } = await organisation.api('GET', '/profile');
  const { key } = await organisation.api('POST', `/users/${id}/api_key`);
  await owner.goto('/#/integrations/api-documentation');
  // In this tab, which fails the journey if it reaches outside the product.
  await owner.goto(
    String(await owner.getByRole('link', { name: 'GET /dn/jobs', exact: true }).getAttribute('href')),
  );
  await button('Authorize').click();
  await owner.locator('#api_key_value').fill(key);
  await button('Apply credentials').first().click();
  await button('Close').first().click();
  await button('Try it out').click();
  await button('Execute').click();
  await expect(owner.locator('.live-responses-table')).toContainText('HOOK-1');
});
