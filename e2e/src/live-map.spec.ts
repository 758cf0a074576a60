import { expect, type Page } from '@playwright/test';
import { test } from './support/fixtures';
import { addTrackedVan, expectLiveMap } from './support/live-steps';
import { expectAccessible, openFromMenu } from './support/steps';

/** Points of the map, as shares of its width and height. */
async function pointerOn(page: Page) {
  const { x, y, width, height } = (await page.getByRole('application').boundingBox()) ?? {
    x: 0,
    y: 0,
    width: 0,
    height: 0,
  };
  const at = ([across = 0, down = 0]: number[]) => [x + across * width, y + down * height] as const;
  return {
    async click(...points: number[][]) {
      for (const point of points) {
        await page.mouse.move(...at(point), { steps: 2 });
        await page.mouse.click(...at(point));
      }
    },
    async drag(from: number[], to: number[]) {
      await page.mouse.move(...at(from));
      await page.mouse.down();
      await page.mouse.move(...at(to), { steps: 4 });
      await page.mouse.up();
    },
  };
}

test('the map is live, and right again after a dropped connection', async ({
  dispatcher: page,
  organisation,
}) => {
  await expectLiveMap(page, organisation, async (change) => {
    await page.context().setOffline(true);
    await change();
    await page.context().setOffline(false);
  });
});

test('a dispatcher selects jobs by pointer, polygon and drag, and is asked before losing them', async ({
  dispatcher: page,
  organisation: { api, today },
}) => {
  await api('POST', '/vehicles', { name: 'Van 1' });
  // In a row from west to east, so that the map's fit puts the third in its middle.
  for (const number of [1, 2, 3, 4, 5]) {
    const place = { address: `${number} High Street`, address_lat: 50, address_lng: 10 + number / 50 };
    await api('POST', '/jobs', { do_number: `A-${number}`, date: today, ...place });
  }
  const choose = (name: string) => page.getByRole('radio', { name, exact: true }).check();
  const selected = page.getByRole('listbox', { name: 'Jobs' }).getByRole('option', { selected: true });
  await page.goto('/#/map?mode=select');
  await expect(page.getByText('5 jobs on the map')).toBeVisible();
  await page.waitForFunction(() => document.querySelector('[role=application] canvas'));
  const map = await pointerOn(page);
  const frame = await page.getByRole('application').boundingBox();

  await expect(async () => {
    await map.click([0.5, 0.5]);
    await expect(selected).toHaveText([/A-3/], { timeout: 2000 });
  }).toPass();
  for (const name of ['Attach rate card', 'Repeat', 'Fit in'])
    await expect(page.getByRole('button', { name, exact: true })).toBeVisible();
  expect(await page.getByRole('application').boundingBox()).toEqual(frame);
  await choose('Polygon');
  await map.click([0.02, 0.3], [0.4, 0.3], [0.4, 0.7], [0.02, 0.7], [0.02, 0.3]);
  await expect(selected).toHaveText([/A-1/, /A-2/, /A-3/]);
  await choose('Drag');
  await map.drag([0.6, 0.35], [0.8, 0.65]);
  await expect(selected).toHaveText([/A-1/, /A-2/, /A-3/, /A-4/]);
  await expectAccessible(page);

  await openFromMenu(page, 'Home');
  await page.getByRole('button', { name: 'Keep selecting' }).click();
  await page.getByRole('button', { name: 'Assign', exact: true }).click();
  await page.getByRole('option', { name: 'Van 1', exact: true }).last().click();
  await expect(page.getByRole('button', { name: 'Assigned 4' })).toBeVisible();
  await expect(selected).toHaveCount(0);

  await page.getByRole('option', { name: /A-5/ }).click();
  await openFromMenu(page, 'Home');
  await page.getByRole('button', { name: 'Discard' }).click();
  await expect(page).toHaveURL(/home/);
});

test('a van that crosses a drawn geofence and speeds shows in the alerts and its route log', async ({
  dispatcher: page,
  organisation,
}) => {
  const { api } = organisation;
  const report = await addTrackedVan(organisation, 'Van 1');
  await report(50, 10, { secondsAgo: 600 });

  await test.step('sets a speed limit', async () => {
    await page.goto('/#/settings/vehicle');
    await page.getByLabel('Speed limit (km/h)').fill('70');
    await page.getByRole('button', { name: 'Save changes' }).click();
    await expect(page.getByText('Settings saved')).toBeVisible();
  });

  await test.step('draws a polygon round the van, and reshapes it', async () => {
    await page.goto('/#/geofences');
    await page.getByRole('button', { name: 'Add geofence' }).click();
    await page.getByLabel('Name').fill('Yard');
    await page.getByRole('button', { name: 'Show everything' }).waitFor();
    const map = await pointerOn(page);
    await map.click([0.3, 0.3], [0.7, 0.3], [0.5, 0.8], [0.3, 0.3]);
    await page.getByRole('button', { name: 'Draw again' }).waitFor();
    await map.drag([0.5, 0.3], [0.5, 0.15]);
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByRole('option', { name: /Yard/ })).toContainText('Polygon, 4 corners');
  });

  await test.step('draws a circle, and types its radius', async () => {
    await page.getByRole('button', { name: 'Add geofence' }).click();
    await page.getByLabel('Name').fill('Kiosk');
    await page.getByRole('radio', { name: 'Circle' }).check();
    await (await pointerOn(page)).click([0.15, 0.8], [0.2, 0.8]);
    await expect(page.getByLabel('Radius (metres)')).toHaveValue(/^\d+$/);
    await page.getByLabel('Radius (metres)').fill('25');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByRole('option', { name: /Kiosk/ })).toContainText('25 m radius');
    expect(await api('GET', '/geofences')).toHaveLength(2);
  });

  await page.goto('/#/map?list=alerts');
  await expect(page.getByText('No alerts')).toBeVisible();
  await report(50, 10, { secondsAgo: 60, speed: 0 });
  await report(50.012, 10, { speed: 88 });
  await expect(page.getByText('Van 1: 88 km/h, over the limit of 70 km/h')).toBeVisible();
  await expect(page.getByRole('listbox', { name: 'Alerts' })).toContainText(/Left Yard.*Entered Yard/);

  await page.getByLabel('Map type').selectOption('Single vehicle');
  await expect(page.getByRole('listbox', { name: 'Route log' })).toContainText(/Stop.*Speeding/);
  await page.getByRole('slider', { name: 'Replay time' }).fill('1');
  await expectAccessible(page);
});
