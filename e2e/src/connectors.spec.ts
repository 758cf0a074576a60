import { startShopifyStandIn } from '@kerbside/tooling/shopify-stand-in';
import { expect } from '@playwright/test';
import { test as base } from './support/fixtures';
import { expectAccessible } from './support/steps';

const test = base.extend<object, { shopify: Awaited<ReturnType<typeof startShopifyStandIn>> }>({
  shopify: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const shopify = await startShopifyStandIn();
      await use(shopify);
      await shopify.stop();
    },
    { scope: 'worker' },
  ],
  settings: [
    ({ shopify }, use) => use({ SHOPIFY_URL: shopify.url, ALLOWED_PRIVATE_NETWORKS: '127.0.0.1' }),
    { scope: 'worker' },
  ],
});

// On a plain page, as the browser does leave the product to give consent.
test('an owner installs a shop, mends an order, reconnects it, and the delivery goes back', async ({
  page,
  organisation,
  shopify,
}) => {
  const shop = shopify.addShop();
  const { shippingAddress } = shop.save(1001);
  shop.save(1002, { shippingAddress: null });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const row = (number: number) => page.getByRole('row', { name: new RegExp(`#${number}`) });
  await organisation.signIn(page.context());

  await page.goto('/#/integration-page');
  await button('Join waitlist: Xero').click();
  await expect(page.getByText('On the waitlist')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('listitem', { name: 'Shopify' }).getByRole('button', { name: 'Install' }).click();
  await page.getByLabel('Shop address').fill(shop.domain);
  await page.getByLabel('Client ID').fill(shop.keys.client_id);
  await page.getByLabel('Client secret').fill(shop.keys.client_secret);
  await page.getByLabel('D.O. number prefix').fill('WEB-');
  await page.getByLabel('Start with').selectOption('1');
  await button('Continue to Shopify').click();

  await expect(row(1001).getByRole('link')).toHaveText('WEB-1001');
  await row(1002).getByText('It has no delivery address.').click();
  await expectAccessible(page);
  shop.save(1002, { shippingAddress });
  await button('Try again').click();
  await expect(row(1002)).toContainText('Has a job');

  shop.tokens.revoke();
  await button('Check now').click();
  await expect(page.getByText('Needs reconnecting')).toBeVisible();
  const [job] = await organisation.api('GET', '/jobs?do_number=WEB-1001');
  await organisation.api('PUT', `/jobs/${job.id}`, { status: 'completed' });
  await button('Reconnect').click();
  await button('Continue to Shopify').click();
  await expect(row(1001)).toContainText('The shop knows that it was delivered.');
  expect(shop.orders.get(1001)?.fulfillments).toMatchObject([{ trackingInfo: [{ url: job.tracking_link }] }]);

  await button('Uninstall').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Uninstall' }).click();
  await expect(page.getByText('Placeholder Plants was uninstalled')).toBeVisible();
  expect([shop.tokens.refresh, shopify.faults]).toEqual(['', []]);

  await page.goto('/api/v2/callbacks/quickbooks/disconnect?realmId=1');
  await expect(page.getByRole('heading', { name: 'QuickBooks is disconnected' })).toBeVisible();
});
