import { expect, type Page } from '@playwright/test';
import { figure, holdOver, routeList } from './routing-steps';
import { test } from './support/fixtures';
import type { Organisation } from './support/organisation';
import { expectAccessible } from './support/steps';

const DEPOT = { name: 'Depot', address: '1 Yard Lane', address_lat: 50, address_lng: 10 };

/** A job so many steps east of the depot, or west if they are negative. */
function addJob({ api, today }: Organisation, do_number: string, steps: number, fields: object = {}) {
  const place = { address: `${Math.abs(steps)} Long Road`, address_lat: 50, address_lng: 10 + steps * 0.02 };
  return api('POST', '/jobs', { do_number, date: today, ...place, ...fields });
}

const stop = (page: Page, number: string) =>
  page.getByRole('button', { name: new RegExp(`^\\d+ ?${number}`) });

test("one driver's jobs become a route, which is sorted by hand and sent to the jobs table", async ({
  dispatcher: page,
  organisation,
}) => {
  const { api, today } = organisation;
  await api('POST', '/depots', DEPOT);
  await api('POST', '/vehicles', { name: 'Van 1' });
  for (const steps of [3, 1, 4, 2]) await addJob(organisation, `E-${steps}`, steps, { assign_to: 'Van 1' });
  await addJob(organisation, 'E-5', 5);
  const numbers = routeList(page).getByText(/^E-\d$/);

  await page.goto(`/#/jobs/day-all/${today}`);
  await page.getByRole('checkbox', { name: 'Select E-5' }).waitFor();
  await page.getByRole('checkbox', { name: 'Select these rows' }).check();
  const form = page.getByRole('dialog', { name: 'New route' });
  async function planSelection() {
    await page.getByRole('button', { name: 'Plan routes' }).click();
    await page.getByRole('menuitem', { name: "One driver's route" }).click();
  }
  await planSelection();
  await expect(form).toContainText('Please assign jobs to driver first.');
  await form.getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('checkbox', { name: 'Select E-5' }).uncheck();
  await planSelection();
  await form.getByLabel('Ending point').selectOption('Finish at the last stop');
  await form.getByRole('button', { name: 'Plan route' }).click();

  await expect(numbers).toHaveText(['E-1', 'E-2', 'E-3', 'E-4']);
  await expect(page).toHaveURL(new RegExp(`/routing/single/${today}/`));
  await expect(figure(page, 'Against the routes before')).toContainText('saved');
  await expect(page.getByText('Distances and times are estimates')).toBeVisible();

  await expect(await holdOver(page, stop(page, 'E-2'), routeList(page).getByText('Depot'))).toContainText(
    /\+\d+ min driving · stop 1/,
  );
  await page.mouse.up();
  await page.getByRole('button', { name: 'Add jobs' }).click();
  await page.getByLabel('D.O. numbers').fill('E-5');
  await page.getByRole('button', { name: 'Search', exact: true }).click();
  await page.getByRole('button', { name: 'Add 1 job' }).click();
  await expect(numbers).toHaveText(['E-2', 'E-1', 'E-3', 'E-4', 'E-5']);

  await page.getByRole('button', { name: 'Send', exact: true }).click();
  await page.getByRole('radio', { name: 'Send to the jobs table with drivers' }).check();
  await page.getByRole('button', { name: 'Send to jobs table' }).click();
  await expect(page.getByText('5 jobs sent to the jobs table with their drivers')).toBeVisible();
  const jobs = await api('GET', `/jobs?date=${today}&sort=job_sequence`);
  expect(jobs).toMatchObject(
    ['E-2', 'E-1', 'E-3', 'E-4', 'E-5'].map((do_number, index) => ({
      do_number,
      assign_to: 'Van 1',
      job_sequence: index + 1,
      eta_time: expect.stringMatching(/^08:/),
    })),
  );
});

test("all of one driver's stops are transferred to another's route, and sent", async ({
  dispatcher: page,
  organisation,
}) => {
  const { api, today } = organisation;
  await api('POST', '/depots', DEPOT);
  async function singleRoute(name: string, steps: number) {
    const { id: vehicle_id } = await api('POST', '/vehicles', { name });
    const { id: job_id } = await addJob(organisation, `E-${steps}`, steps, { assign_to: name });
    const draft = { kind: 'single', name, date: today, optimise: false, routes: [{ vehicle_id }] };
    const { id, version } = await api('POST', '/route_plans', draft);
    await api('PUT', `/route_plans/${id}`, { version, routes: [{ vehicle_id, stops: [{ job_id }] }] });
    return id;
  }
  const [giver, taker] = [await singleRoute('Van 1', 1), await singleRoute('Van 2', 2)];

  await page.goto(`/#/routing/single/${today}/${giver}/transfer?with=${taker}`);
  await expect(page.getByLabel('Stops of Van 2')).toContainText('E-2');
  await page.getByLabel('Stops of Van 1').getByText('E-1').click();
  await page.getByRole('button', { name: 'Transfer to Van 2' }).click();
  await expect(page.getByLabel('Stops of Van 2')).toContainText('E-1');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByText(/Transfers saved/)).toBeVisible();

  await page.goto(`/#/routing/single/${today}/${taker}`);
  await page.getByRole('button', { name: 'Send', exact: true }).click();
  await page.getByRole('radio', { name: 'Send to the jobs table with drivers' }).check();
  await page.getByRole('button', { name: 'Send to jobs table' }).click();
  await page.getByRole('button', { name: 'Proceed' }).click();
  await expect(page.getByText('2 jobs sent to the jobs table with their drivers')).toBeVisible();
  expect(await api('GET', `/jobs?date=${today}`)).toMatchObject(Array(2).fill({ assign_to: 'Van 2' }));
});

test('a day is planned for the fleet, a transfer is refused, and the release reaches the phone', async ({
  dispatcher: page,
  phone,
  organisation,
}) => {
  const { api, today } = organisation;
  await api('POST', '/depots', DEPOT);
  const van = await api('POST', '/vehicles', { name: 'Van 1', capacity_kg: 100 });
  await api('POST', '/vehicles', { name: 'Van 2', capacity_kg: 40 });
  // The heavy jobs fit only the first van, and leave no room in it for the light ones.
  const waiting = { status: 'info_recv' };
  for (const steps of [1, 2]) await addJob(organisation, `E-${steps}`, steps, { ...waiting, weight: 45 });
  for (const steps of [1, 2]) await addJob(organisation, `W-${steps}`, -steps, { ...waiting, weight: 15 });
  await addJob(organisation, 'EARLY', 3, { ...waiting, weight: 1, time_window: '05:00-06:00' });
  await phone.goto((await api('POST', `/vehicles/${van.id}/pairing_code`)).url);
  await expect(phone.getByText('No stops yet')).toBeVisible();

  await test.step('the plan is made, and outlives a reload on the way', async () => {
    await page.goto(`/#/jobs/day-all/${today}`);
    await page.getByRole('link', { name: 'Plan this day' }).click();
    const form = page.getByRole('dialog', { name: 'Plan this day' });
    await form.getByLabel('Optimising time').selectOption('120 seconds');
    await form.getByRole('button', { name: 'Plan routes' }).click();
    await expect(page.getByRole('region', { name: 'Planning routes' })).toBeVisible();
    await page.reload();
    await expect(page.getByRole('region', { name: 'Best plan so far' })).toBeVisible();
    await page.getByRole('button', { name: 'Stop and keep this plan' }).click();
    await expect(figure(page, 'Jobs planned')).toHaveText('4 of 5');
  });

  await test.step('the unplanned job says why, and is mended on the spot', async () => {
    await expect(routeList(page).getByRole('listitem').nth(1)).toContainText(
      /EARLY.*time window is too short/,
    );
    await page.getByRole('button', { name: 'Edit job' }).click();
    const panel = page.getByRole('complementary', { name: 'Job EARLY' });
    await panel.getByLabel('Time window').fill('08:00-12:00');
    await panel.getByRole('button', { name: 'Save', exact: true }).click();
    await page.getByRole('button', { name: 'Add to a route', exact: true }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Move' }).click();
    await expect(page.getByRole('status', { name: 'The last move' })).toContainText('EARLY added to Van 1');
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await expect(page.getByText('Unsaved changes')).toBeHidden();
  });

  await test.step('a transfer that overloads a van is refused, and one that is left unsaved asks', async () => {
    await page.getByRole('button', { name: 'Transfer', exact: true }).click();
    const second = page.getByRole('list', { name: 'Stops of Van 2' });
    const error = 'Transfer exceeds vehicle capacity.';
    await expect(await holdOver(page, stop(page, 'E-1'), stop(page, 'W-1'))).toContainText(error);
    await page.mouse.up();
    await expect(page.getByRole('status', { name: 'The last move' })).toContainText(
      new RegExp(`E-1 was not moved.*${error}`),
    );
    await expect(second).not.toContainText('E-1');

    await holdOver(page, stop(page, 'EARLY'), page.getByRole('img', { name: /^Van 2, / }));
    await page.mouse.up();
    await expect(second).toContainText('EARLY');
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Routes of the day' }).click();
    await page
      .getByRole('dialog', { name: 'Discard the unsaved transfers?' })
      .getByRole('button', { name: 'Discard' })
      .click();
    await page.getByRole('link', { name: 'Day run 1' }).click();
    await expect(routeList(page)).toContainText('EARLY');
  });

  await test.step('the release reaches the phone, but for a job that changed meanwhile', async () => {
    const [changed] = await api('GET', `/jobs?date=${today}&do_number=W-2`);
    await api('PUT', `/jobs/${changed.id}`, { time_window: '14:00-15:00' });
    await page.getByRole('button', { name: 'Send', exact: true }).click();
    await page.getByRole('button', { name: 'Release to drivers' }).click();
    await expect(page.getByRole('dialog', { name: '1 job was not sent' })).toContainText(
      /4 jobs released.*W-2/,
    );

    const [first] = await api('GET', `/jobs?date=${today}&assign_to=Van 1&sort=job_sequence`);
    await expect(phone.getByText(first.do_number).first()).toBeVisible();
    await expect(phone.getByText(first.eta_time).first()).toBeVisible();
    expect(await api('GET', `/jobs/${changed.id}`)).toMatchObject({ assign_to: null, status: 'info_recv' });
  });
});
