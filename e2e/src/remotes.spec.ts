import { expect, type Page, type Route } from '@playwright/test';
import { test as base } from './support/fixtures';
import { copyProduct, rebuildRemote } from './support/product-copy';

const test = base.extend({
  productRoot: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const copy = await copyProduct();
      await use(copy.root);
      await copy.remove();
    },
    { scope: 'worker' },
  ],
});

const menuEntry = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name });
const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true, level: 1 });

/** Returns a check that the page has not been reloaded since. */
async function watchForReload(page: Page) {
  const readStart = () => page.evaluate(() => performance.timeOrigin);
  const start = await readStart();
  return async () => expect(await readStart()).toBe(start);
}

const ALL_FILES = '**/remotes/mf-map/**';
const CHUNKS = /\/remotes\/mf-map\/.*\/assets\/\d+\./;

const FAULTS: Record<string, [string | RegExp, (route: Route) => unknown]> = {
  unreachable: [ALL_FILES, (route) => route.abort()],
  hanging: [ALL_FILES, () => {}],
  'missing its chunks': [CHUNKS, (route) => route.fulfill({ status: 404 })],
  'hanging on its chunks': [CHUNKS, () => {}],
};

for (const [fault, [files, answer]] of Object.entries(FAULTS)) {
  test(`with one remote ${fault}, the rest works and Retry recovers it`, async ({
    dispatcher: page,
    organisation,
  }) => {
    await organisation.api('POST', '/jobs', {
      do_number: 'DO-1',
      date: organisation.today,
      address: '1 High Street',
    });
    await organisation.api('POST', '/vehicles', { name: 'Van 1' });
    let isBroken = true;
    await page.route(files, (route) => (isBroken ? answer(route) : route.fallback()));

    await page.goto('/#/vehicles');
    const expectNoReload = await watchForReload(page);
    await expect(heading(page, 'Vehicles could not be loaded')).toBeVisible();

    await menuEntry(page, 'Jobs').click();
    await expect(page.getByRole('grid', { name: 'Jobs' }).getByText('DO-1')).toBeVisible();

    await menuEntry(page, 'Vehicles').click();
    await expect(heading(page, 'Vehicles could not be loaded')).toBeVisible();
    isBroken = false;
    await page.getByRole('button', { name: 'Retry' }).click();
    await expect(page.getByText('Van 1')).toBeVisible();
    await expectNoReload();
  });
}

test('one remote, rebuilt alone, is swapped into a running shell', async ({
  dispatcher: page,
  productRoot,
}) => {
  const readVersions = async () => {
    const { remotes }: { remotes: { name: string; version: string }[] } = await (
      await page.request.get('/remotes.json')
    ).json();
    return Object.fromEntries(remotes.map(({ name, version }) => [name, version]));
  };
  const before = await readVersions();

  const earlierTab = await page.context().newPage();
  await earlierTab.goto('/#/map');
  await expect(heading(earlierTab, 'Map')).toBeVisible();
  await page.goto('/#/account/my-profile');
  await expect(menuEntry(page, 'Vehicles')).toBeVisible();
  const expectNoReload = await watchForReload(page);

  await rebuildRemote(productRoot, 'mf-map', (english) => english.replaceAll('"Vehicles"', '"Our fleet"'));

  const after = await readVersions();
  expect(Object.keys(before).filter((name) => after[name] !== before[name])).toEqual(['mf-map']);

  await test.step('a tab that had not loaded it gets the new menu entry and code, with no reload', async () => {
    await page.locator('body').dispatchEvent('focus');
    await menuEntry(page, 'Our fleet').click();
    await expect(heading(page, 'Our fleet')).toBeVisible();
    await expectNoReload();
  });

  await test.step('a tab on the earlier release still finds its files, until it is reloaded', async () => {
    await earlierTab.goto('/#/vehicles');
    await expect(heading(earlierTab, 'Vehicles')).toBeVisible();
    await earlierTab.reload();
    await expect(heading(earlierTab, 'Our fleet')).toBeVisible();
  });
});
