import { expect, type Page } from '@playwright/test';
import { TOTP } from 'otpauth';
import { test } from './support/fixtures';
import { registerOrganisation } from './support/organisation';
import { expectAccessible } from './support/steps';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const accountMenu = (page: Page) => page.getByRole('button', { name: /^Account/ });

async function signIn(page: Page, { email, password }: { email: string; password: string }) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await button(page, 'Sign in').click();
}

async function signOut(page: Page) {
  await accountMenu(page).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
}

/** Gives a wait for the page's requests to end. One that crossed a sign-out would be refused, as it should be. */
function watchRequests(page: Page): () => Promise<void> {
  let lastAt = Date.now();
  for (const event of ['request', 'requestfinished'] as const)
    page.on(event as 'request', () => {
      lastAt = Date.now();
    });
  // Live changes are fetched up to a second later.
  return () => expect.poll(() => Date.now() - lastAt).toBeGreaterThan(1500);
}

test('someone turns on two-factor authentication, signs in with a code, then loses their phone', async ({
  dispatcher: page,
  organisation,
}) => {
  await page.goto('/#/account/two-factor-authentication');
  await button(page, 'Set up').click();
  await page.getByLabel('Current password').fill(organisation.password);
  await button(page, 'Continue').click();
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();
  await expectAccessible(page);
  const key = await page.getByText(/^(\w{4} ){7}\w{4}$/).innerText();
  const app = new TOTP({ secret: key.replaceAll(' ', '') });
  const firstCode = app.generate();
  await page.getByLabel('Code', { exact: true }).fill(firstCode);
  await button(page, 'Verify').click();
  const recoveryCode = await page
    .getByText(/^(\w{4}-){3}\w{4}$/)
    .first()
    .innerText();
  await button(page, 'I have kept them').click();

  await signOut(page);
  await signIn(page, organisation);
  await page.getByLabel('Code').fill(firstCode);
  await button(page, 'Verify').click();
  await expect(page.getByText('Invalid TFA token!')).toBeVisible();
  await page.getByLabel('Code').fill(app.generate({ timestamp: Date.now() + 30_000 }));
  await button(page, 'Verify').click();

  await signOut(page);
  await signIn(page, organisation);
  await page.getByRole('link', { name: 'Lost your phone?' }).click();
  await page.getByLabel('Recovery code').fill(recoveryCode);
  await button(page, 'Turn off and sign in').click();
  await expect(accountMenu(page)).toBeVisible();
  await page.goto('/#/account/two-factor-authentication');
  await expect(button(page, 'Set up')).toBeVisible();
});

test('someone confirms their address, signs in by a link and resets their password, all by mail', async ({
  customer: page,
  organisation: { email, password: oldPassword },
  mailbox,
}) => {
  const errors: string[] = [];
  page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
  const untilQuiet = watchRequests(page);
  const open = async (subject: RegExp) => page.goto(String((await mailbox.take(email, subject)).link));
  async function askForLink(name: string) {
    await page.getByRole('link', { name }).click();
    await expect(button(page, 'Send the link')).toBeVisible();
    await page.getByLabel('Email').fill(email);
    await button(page, 'Send the link').click();
  }

  await open(/Confirm/);
  await expect(page).toHaveTitle('Welcome to Kerbside');
  await signIn(page, { email, password: oldPassword });
  await expect(page.getByText('Your email address is confirmed')).toBeVisible();
  await untilQuiet();
  await signOut(page);

  await askForLink('Sign in with a link');
  await expect(page.getByText('a link is on its way')).toBeVisible();
  await page.getByRole('link', { name: 'Back to sign in' }).click();
  await askForLink('Forgot your password?');
  await open(/link to sign in/);
  await button(page, 'Sign in').click();
  await expect(accountMenu(page)).toBeVisible();
  await untilQuiet();

  await open(/Reset/);
  const password = 'Another-horse-8';
  await page.getByLabel('New password', { exact: true }).fill(password);
  await page.getByLabel('Repeat the new password').fill(password);
  await expectAccessible(page);
  await button(page, 'Save password').click();
  await signIn(page, { email, password });
  await accountMenu(page).click();
  await page.getByRole('menuitem', { name: 'My account' }).click();
  await expect(page.getByText('Confirmed', { exact: true })).toBeVisible();
  await expectAccessible(page);
  expect(errors).toEqual([]);
});

test("a session ends in mid-edit, and the remote's draft is there after signing in again", async ({
  dispatcher: page,
  organisation,
}) => {
  const otherTab = await page.context().newPage();
  await otherTab.goto('/#/account/my-profile');
  await otherTab.getByLabel('Bio').fill('Early shift');
  await page.goto('/#/add-vehicle');
  const name = page.getByRole('dialog').getByLabel(/^Name/);
  await name.fill('Half-typed van');

  await organisation.api('DELETE', '/profile/sessions');
  const again = page.getByRole('dialog', { name: 'Session Expired!' });
  await expect(otherTab.getByRole('dialog', { name: 'Session Expired!' })).toBeVisible();
  await again.getByLabel('Password', { exact: true }).fill(organisation.password);
  await button(page, 'Sign in').click();
  await expect(again).toBeHidden();

  await expect(name).toHaveValue('Half-typed van');
  await name.press('Enter');
  await expect.poll(() => organisation.api('GET', '/vehicles')).toMatchObject([{ name: 'Half-typed van' }]);
  await expect(otherTab.getByRole('dialog')).toBeHidden();
  await expect(otherTab.getByLabel('Bio')).toHaveValue('Early shift');
});

test('tabs that are due together refresh once, and sign out together', async ({ dispatcher: page }) => {
  const context = page.context();
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) {
    await tab.goto('/#/account/my-profile');
    await expect(tab.getByLabel('First name')).toBeVisible();
  }
  let refreshes = 0;
  // The refresh is held until both tabs have used their ageing tokens.
  const bothAsked = Promise.all(tabs.map((tab) => tab.waitForResponse('**/profile/sessions')));
  await context.route('**/login/token/refresh', async (route) => {
    refreshes += 1;
    await bothAsked;
    await route.continue();
  });
  const refreshed = context.waitForEvent('response', (response) => response.url().endsWith('/refresh'));
  await context.clock.setFixedTime(Date.now() + 3100_000);
  for (const tab of tabs) await tab.getByRole('tab', { name: 'Sessions' }).click();
  await refreshed;
  await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).held)).toEqual([]);
  expect(refreshes).toBe(1);

  await signOut(page);
  for (const tab of tabs) await expect(tab).toHaveURL(/#\/login/);
});

test('a member of two organisations works in one in each tab, then leaves one', async ({
  dispatcher: page,
  organisation,
  product,
  mailbox,
}) => {
  const other = await registerOrganisation(product.url, 'Second Couriers');
  await other.api('POST', '/vehicles', { name: 'Their van' });
  await organisation.api('POST', '/vehicles', { name: 'Our van' });
  await other.api('POST', '/invitations', { name: 'Test', email: organisation.email, role: 'manager' });
  const { link = '' } = await mailbox.take(organisation.email, /Second Couriers/);
  await organisation.api('POST', `/invitation_links/${link.split('/').at(-1)}/accept`);

  const firstTab = await page.context().newPage();
  for (const tab of [firstTab, page]) {
    await tab.goto('/#/vehicles');
    await expect(tab.getByText('Our van')).toBeVisible();
  }
  await accountMenu(page).click();
  await page.getByRole('menuitem', { name: 'Switch organisation' }).click();
  await button(page, 'Switch').click();
  await expect(page).toHaveURL(/#\/home/);
  await page.goto('/#/vehicles');
  await expect(page.getByText('Their van')).toBeVisible();
  await expect(page.getByText('Our van')).toBeHidden();
  await firstTab.reload();
  await expect(firstTab.getByText('Our van')).toBeVisible();

  await page.goto('/#/account/switch-org');
  await page
    .getByRole('listitem')
    .filter({ hasText: 'Second Couriers' })
    .getByRole('button', { name: 'Leave' })
    .click();
  await page.getByRole('dialog').getByRole('button', { name: 'Leave' }).click();
  await expect(accountMenu(page)).toHaveAccessibleName('Account: Test Couriers');
});
