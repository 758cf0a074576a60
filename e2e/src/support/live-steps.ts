import { expect, type Page } from '@playwright/test';
import type { Organisation } from './organisation';
import { countLoads } from './steps';

/** A vehicle with a background tracker, and the way to send its fixes. */
export async function addTrackedVan({ api }: Organisation, name: string) {
  const { id } = await api('POST', '/vehicles', { name });
  const { url, device_id } = await api('POST', `/vehicles/${id}/tracker`, {
    speed_unit: 'kilometers_per_hour',
  });
  return async (lat: number, lng: number, { speed = 30, secondsAgo = 0 } = {}) => {
    const fix = `lat=${lat}&lon=${lng}&speed=${speed}&timestamp=${Date.now() - secondsAgo * 1000}`;
    expect((await fetch(`${url}?id=${device_id}&${fix}`)).status).toBe(200);
  };
}

/** What must hold on every transport. `whileCutOff` runs a change that the page cannot hear of. */
export async function expectLiveMap(
  page: Page,
  organisation: Organisation,
  whileCutOff: (change: () => Promise<void>) => Promise<void>,
): Promise<void> {
  const { api, today } = organisation;
  const report = await addTrackedVan(organisation, 'Van 1');
  const addJob = (do_number: string) =>
    api('POST', '/jobs', {
      do_number,
      date: today,
      address: '1 High Street',
      address_lat: 50.01,
      address_lng: 10,
    });
  await page.goto('/#/map?list=vehicles');
  await page.getByRole('listbox').getByRole('option', { name: /Van 1/ }).click();
  const van = page.getByRole('region', { name: 'Vehicle Van 1' });
  await expect(van).toContainText('Disconnected');
  const loads = countLoads(page);

  await report(50, 10, { speed: 31, secondsAgo: 20 });
  await expect(van).toContainText(/Connected.*31 km\/h/);
  await report(50.001, 10, { speed: 42, secondsAgo: 10 });
  await expect(van).toContainText('42 km/h');
  await van.getByRole('button', { name: 'Close' }).click();
  await addJob('A-1');
  await expect(page.getByText('1 job and 1 vehicle on the map')).toBeVisible();

  await whileCutOff(async () => {
    await addJob('A-2');
    await report(50.002, 10, { speed: 53 });
  });
  await expect(page.getByText('2 jobs and 1 vehicle on the map')).toBeVisible();
  await page.getByRole('listbox').getByRole('option', { name: /Van 1/ }).click();
  await expect(van).toContainText('53 km/h');
  expect(loads()).toBe(0);
}
