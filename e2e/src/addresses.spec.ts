import { expect } from '@playwright/test';
import { addSmallTown } from './region-steps';
import { test } from './support/fixtures';
import { expectAccessible } from './support/steps';

test('a dispatcher fixes the addresses that the region could not place', async ({
  dispatcher,
  organisation,
  product,
}) => {
  const { town, remove } = await addSmallTown(product);
  const { api, today } = organisation;
  const add = (do_number: string, address: string) =>
    api('POST', '/jobs', { do_number, address, date: today });
  const placeOf = async ({ id }: { id: string }) => {
    const job = await api('GET', `/jobs/${id}`);
    return { lat: job.geocoded_lat, lng: job.geocoded_lng, source: job.geocoded_source };
  };
  const editor = (doNumber: string) => dispatcher.getByRole('region', { name: `Address of ${doNumber}` });

  try {
    await add('FINE', '8 park dr, millbrook');
    const mill = await add('MILL', 'The Old Mill');
    const twin = await add('TWIN', '4 High Street');
    const rough = await add('ROUGH', '40 Park Drive, Millbrook');
    await dispatcher.goto(`/#/jobs/day-all/${today}`);
    await expect(dispatcher.getByText('3 addresses need a look.')).toBeVisible();
    await dispatcher.getByRole('link', { name: 'Fix addresses' }).click();

    await expect(editor('MILL').getByRole('combobox')).toBeFocused();
    await dispatcher.keyboard.type('50.001, 10.002');
    await dispatcher.keyboard.press('Enter');

    await editor('TWIN').getByRole('option', { name: 'High Street 4, 2000 Eastwick' }).click();
    await expectAccessible(dispatcher);
    await dispatcher.keyboard.press('Enter');

    // The map opens on the pin, whose tip is at its middle.
    await expect(editor('ROUGH')).toContainText('Street only');
    const before = await placeOf(rough);
    const map = dispatcher.getByRole('application');
    const { width = 0, height = 0 } = (await map.boundingBox()) ?? {};
    await expect(async () => {
      await map.hover({ position: { x: width / 2, y: height / 2 - 24 } });
      await expect(map.locator('.ol-grab')).toBeAttached({ timeout: 500 });
    }).toPass();
    await dispatcher.mouse.down();
    for (const step of [20, 60]) await map.hover({ position: { x: width / 2 + step, y: height / 2 - 24 } });
    await dispatcher.mouse.up();
    await editor('ROUGH').getByRole('button', { name: 'Save pin' }).click();
    await expect(dispatcher.getByText('Every address is on the map')).toBeVisible();

    const house = town.addresses.find(
      (at) => `${at.number} ${at.street} ${at.town}` === '4 High Street Eastwick',
    );
    expect(await placeOf(mill)).toEqual({ lat: 50.001, lng: 10.002, source: 'pin' });
    expect((await placeOf(twin)).lng).toBeCloseTo(house?.lng ?? 0, 4);
    expect((await placeOf(rough)).lng).toBeGreaterThan(before.lng + 0.0002);
    const again = await add('AGAIN', 'the old mill');
    await expect.poll(() => placeOf(again)).toEqual(await placeOf(mill));
  } finally {
    await remove();
  }
});
