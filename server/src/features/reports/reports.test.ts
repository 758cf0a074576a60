import { addDays } from '@kerbside/domain/dates/calendar-date';
import { FIGURE_NAMES, type FigureName } from '@kerbside/domain/reports/figures';
import { type Grouping, MAX_REPORT_ROWS, REPORT_NAMES, REPORTS } from '@kerbside/domain/reports/reports';
import { beforeAll, beforeEach, describe, expect, it } from 'vitest';
import type { ApiClient } from '../../testing/api-client';
import { addJob, addVehicle, TEST_DATE } from '../../testing/job-factory';
import { type TestOrganisation, useTestServer } from '../../testing/test-server';
import { copyJob } from '../desk/testing/many-jobs';
import { pairedPhone } from '../driver/testing/test-phone';
import { exportFile } from '../exports/testing/export-file';
import type { JobRow } from '../jobs/tables';
import { addMileage } from '../positions/mileage';
import { countByHand, ROW_KEYS } from './testing/count-by-hand';
import { NOW, RANGE, seedJobs, ZONE } from './testing/seed-jobs';

const server = useTestServer();
const ONE_DAY = { from: TEST_DATE, to: TEST_DATE };

let organisation: TestOrganisation;
let seeded: Awaited<ReturnType<typeof seedJobs>>;
beforeAll(async () => {
  organisation = await server.newOrganisation({ timeZone: ZONE });
  seeded = await seedJobs(organisation);
});
beforeEach(() => server.setTime(NOW));

const ask = (api: ApiClient, name: string, query: object = {}) =>
  api.get(`/reports/${name}?${new URLSearchParams({ ...RANGE, ...query })}`);

async function read(api: ApiClient, name: string, query: object = {}) {
  const { status, body } = await ask(api, name, query);
  expect(status, JSON.stringify(body)).toBe(200);
  return body.data;
}

const idsOf = (jobs: { id: string }[]) => jobs.map(({ id }) => id).sort();

async function jobsBehind(api: ApiClient, figure: object, filter: object = {}) {
  const { body } = await api.post('/jobs/search?fields=id&limit=500', {
    data: { dates: RANGE, ...filter, figure },
  });
  return idsOf(body.data);
}

function valuesOf(byHand: ReturnType<typeof countByHand>, figures: readonly FigureName[]) {
  return Object.fromEntries(figures.map((figure) => [figure, byHand[figure].value]));
}

function countRow(by: Grouping, key: string | null) {
  const isInRow = (row: object) => ROW_KEYS[by](row as JobRow) === key;
  return countByHand(seeded.jobs.filter(isInRow), seeded.mileage.filter(isInRow));
}

describe('every figure', () => {
  it('is in a report, and has seeded jobs behind it', () => {
    const byHand = countByHand(seeded.jobs, seeded.mileage);
    expect(new Set(REPORT_NAMES.flatMap((name) => REPORTS[name].figures))).toEqual(new Set(FIGURE_NAMES));
    expect(FIGURE_NAMES.filter((figure) => byHand[figure].jobs.length === 0)).toEqual([]);
  });

  it.each(REPORT_NAMES)('of %s equals an independent count, and the list that it opens', async (name) => {
    const { api } = organisation;
    const { figures, groupings } = REPORTS[name];
    const all = countByHand(seeded.jobs, seeded.mileage);
    for (const figure of figures)
      expect(await jobsBehind(api, { name: figure }), figure).toEqual(idsOf(all[figure].jobs));

    let turn = 0;
    for (const by of groupings) {
      const { rows, total } = await read(api, name, { by });
      expect(total).toEqual(valuesOf(all, figures));
      expect(rows.map(({ key }) => key)).toEqual(
        expect.arrayContaining(all[figures[0]].jobs.map(ROW_KEYS[by])),
      );
      for (const { key, figures: values } of rows) {
        const byHand = countRow(by, key);
        expect(values, `${by} ${key}`).toEqual(valuesOf(byHand, figures));
        // The figures take turns, as every cell would be some thousands of searches.
        const figure = figures[turn++ % figures.length] ?? figures[0];
        expect(await jobsBehind(api, { name: figure, row: { by, key } })).toEqual(idsOf(byHand[figure].jobs));
      }
    }
  });

  it('follows the filters', async () => {
    const { vehicles, contractor, jobs, mileage } = seeded;
    const filter = {
      type: 'Delivery',
      vehicle_id: vehicles[0],
      group_id: 'none',
      contractor_group_id: contractor,
    };
    const matching = jobs.filter(
      (job) =>
        job.type === 'Delivery' && job.vehicle_id === vehicles[0] && !job.group_id && job.contractor_group_id,
    );
    expect(matching).not.toEqual([]);
    expect((await read(organisation.api, 'job_summary', filter)).total.jobs).toBe(matching.length);
    expect(await jobsBehind(organisation.api, { name: 'jobs' }, filter)).toEqual(idsOf(matching));

    const own = mileage.filter(({ vehicle_id }) => vehicle_id === vehicles[1]);
    expect(
      (await read(organisation.api, 'distance', { vehicle_id: vehicles[1]?.toUpperCase() })).total,
    ).toEqual(valuesOf(countByHand(jobs, own), REPORTS.distance.figures));
  });

  it('calls the same jobs late as the day view', async () => {
    const { body } = await organisation.api.post('/jobs/search?fields=lateness&limit=500', {
      data: { dates: RANGE },
    });
    const { finished_late, overdue } = countByHand(seeded.jobs, []);
    expect(idsOf(body.data.filter(({ lateness }) => lateness === 'late'))).toEqual(
      idsOf([...finished_late.jobs, ...overdue.jobs]),
    );
  });

  it("agrees with the cash-up, and times the door, from a driver's phone", async () => {
    server.setTime(`${TEST_DATE}T15:00Z`);
    const own = await server.newOrganisation();
    const phone = await pairedPhone(server, own);
    const job = async (payment_amount: number) =>
      (await addJob(own.api, { payment_amount, assign_to: 'Van 1' })).id;
    const [first, second, third] = [await job(100), await job(50), await job(50), await job(7)];
    await phone.send([phone.action('arrive', first)]);
    server.passSeconds(200);
    await phone.send([
      phone.action('complete', first, { payment: { amount: '100', method: 'cash' } }),
      phone.action('complete', second, { payment: { amount: '45', method: 'card' } }),
      phone.action('fail', third, { reason: 'Nobody there' }),
    ]);

    const { total } = (await own.api.get(`/cod/cash_up?date=${TEST_DATE}`)).body.data;
    expect(total).toMatchObject({ due: 207, cash: 100, card: 45, open: 7, failed: 50, door_difference: -5 });
    expect((await read(own.api, 'cod', ONE_DAY)).total).toEqual({
      cod_jobs: 4,
      cod_due: 207,
      cod_paid: 145,
      cod_open: 7,
      cod_failed: 50,
      cod_difference: -5,
    });
    expect((await read(own.api, 'door', ONE_DAY)).total).toMatchObject({ timed_visits: 1, door_under_5: 1 });
  });
});

describe('money taken for a job that then moves', () => {
  it('follows the job in the report, and stays where it was taken in the cash-up', async () => {
    server.setTime(`${TEST_DATE}T15:00Z`);
    const { api } = await server.newOrganisation();
    await addVehicle(api, 'Van 1');
    const { id } = await addJob(api, { payment_amount: 100, assign_to: 'Van 1' });
    await api.post('/cod/payments', { data: { job_id: id, amount: 40, method: 'cash' } });
    const next = addDays(TEST_DATE, 1);
    await api.put(`/jobs/${id}`, { data: { date: next } });

    const cashUp = async (date: string) => (await api.get(`/cod/cash_up?date=${date}`)).body.data.total;
    expect(await cashUp(TEST_DATE)).toMatchObject({ cash: 40 });
    expect(await cashUp(next)).toMatchObject({ due: 60, cash: 0 });
    expect((await read(api, 'cod', { from: TEST_DATE, to: next })).rows).toMatchObject([
      { figures: { cod_due: 0, cod_paid: 0 } },
      { figures: { cod_due: 100, cod_paid: 40, cod_open: 60 } },
    ]);
  });
});

describe('rows', () => {
  it('run on through days with no jobs, and otherwise go largest first with the nameless last', async () => {
    const days = (await read(organisation.api, 'kpi', { from: '2027-03-30', to: '2027-04-01' })).rows;
    expect(days.map(({ key }) => key)).toEqual(['2027-03-30', '2027-03-31', '2027-04-01']);
    expect(days[0].figures).toMatchObject({ jobs: 0, success_rate: null });

    const { rows } = await read(organisation.api, 'job_summary', { by: 'vehicle' });
    const sizes = rows.slice(0, -1).map(({ figures }) => figures.jobs);
    expect(sizes).toEqual(sizes.toSorted((one, other) => other - one));
    expect(rows.map(({ name }) => name).sort()).toEqual(['Van 1', 'Van 10', 'Van 2', null]);
    expect(rows.at(-1).key).toBeNull();
  });

  it('stop at a stated number, and the total still counts them all', async () => {
    const { id, api, inTenant } = await server.newOrganisation();
    await addJob(api);
    await copyJob(server.services, id, { count: 1001, days: 1 });
    await inTenant(({ db }) =>
      db
        .updateTable('jobs')
        .set(({ ref }) => ({ zone: ref('do_number') }))
        .execute(),
    );
    const { rows, rows_left_out, total } = await read(api, 'job_summary', { ...ONE_DAY, by: 'zone' });
    expect([rows.length, rows_left_out, total.jobs]).toEqual([MAX_REPORT_ROWS, 2, 1002]);
  });
});

describe('bad input', () => {
  it.each(REPORT_NAMES)(
    'gives %s no rows for an empty range, and no figure that is not a number',
    async (name) => {
      const { rows, total } = await read(organisation.api, name, { from: '2020-01-01', to: '2020-12-31' });
      expect(rows).toEqual([]);
      expect(total).toEqual(valuesOf(countByHand([], []), REPORTS[name].figures));
    },
  );

  it.each([
    ['kpi', { from: '2027-04-07' }, 'The first date cannot be after the last.'],
    ['kpi', { from: '2026-04-05' }, 'A report covers 366 days at most.'],
    ['kpi', { to: '2027-04-31' }, '2027-04-31'],
    ['kpi', { by: 'reason' }, 'can be split by: date, vehicle'],
    ['distance', { type: 'Delivery' }, 'only by vehicle'],
  ])('refuses %s with %o', async (name, query, words) => {
    const { status, body } = await ask(organisation.api, name, query);
    expect([status, body.message]).toEqual([422, expect.stringContaining(words)]);
  });
});

describe('rights', () => {
  it("limit a Customer to their groups' jobs, without drivers, money or hidden fields", async () => {
    const [group = ''] = seeded.groups;
    const hidden_fields = ['lateness', 'reason', 'attempt'];
    const { api } = await organisation.addMember({ role: 'customer', group_ids: [group], hidden_fields });
    const own = countRow('group', group);

    expect((await read(api, 'kpi')).total).toEqual(valuesOf(own, ['jobs', 'finished', 'success_rate']));
    expect(await jobsBehind(api, { name: 'failed' })).toEqual(idsOf(own.failed.jobs));
    expect((await read(api, 'kpi', { group_id: seeded.groups[1] })).rows).toEqual([]);
    expect(Object.keys((await exportFile(api, '/reports/kpi/export', RANGE)).rows[0] ?? {})).toEqual([
      'Date',
      'Jobs',
      'Finished',
      'Success rate (%)',
    ]);

    for (const name of ['late', 'attempts', 'failures', 'driver_performance', 'distance', 'cod'])
      expect((await ask(api, name)).body.code, name).toBe('forbidden');
    expect((await ask(api, 'kpi', { by: 'vehicle' })).body.code).toBe('forbidden');
    // The screen goes by these, so that it offers no report that would be refused.
    expect((await api.get('/profile')).body.data.enabled_job_fields).toMatchObject({
      lateness: false,
      reason: false,
      attempt: false,
      pod_at: true,
    });
    expect(await jobsBehind(api, { name: 'finished_late' })).toEqual([]);
    expect(await jobsBehind(api, { name: 'failed', row: { by: 'reason', key: 'none' } })).toEqual([]);
  });

  it('hide drivers from staff who may not see vehicles, in the file log too', async () => {
    const { api } = await organisation.addMember({ role: 'manager', grants: { 'vehicles.view': false } });
    expect((await ask(api, 'distance')).status).toBe(403);
    expect((await ask(api, 'late', { by: 'vehicle' })).status).toBe(403);
    expect(await jobsBehind(api, { name: 'distance' })).toEqual([]);

    const shown = async (by: string) => {
      const { entry } = await exportFile(organisation.api, '/reports/late/export', { ...RANGE, by });
      return (await api.get(`/file_log/${entry.id}`)).status;
    };
    expect([await shown('date'), await shown('vehicle')]).toEqual([200, 404]);
  });

  it("leave out the mileage of another group's vehicle", async () => {
    const { vehicles, groups, jobs, mileage } = seeded;
    await organisation.api.put(`/vehicles/${vehicles[0]}`, { data: { groups: [{ id: groups[1] }] } });
    const { api } = await organisation.addMember({ role: 'manager', group_ids: groups.slice(0, 1) });
    const byHand = countByHand(
      jobs.filter(({ group_id }) => group_id === groups[0]),
      mileage.filter(({ vehicle_id }) => vehicle_id === vehicles[1]),
    );
    expect((await read(api, 'distance')).total).toEqual(valuesOf(byHand, REPORTS.distance.figures));
    expect(await jobsBehind(api, { name: 'distance' })).toEqual(idsOf(byHand.distance.jobs));
  });
});

describe('a plan without advanced reports', () => {
  it('has 31 days, the basic reports and the basic filters', async () => {
    const { api } = await server.newOrganisation({ plan: 'pro' });
    const march = { from: '2027-03-01', to: '2027-03-31' };
    expect((await ask(api, 'late', { ...march, by: 'vehicle' })).status).toBe(200);
    expect((await ask(api, 'late', { ...march, to: '2027-04-01' })).body).toMatchObject({
      code: 'plan_required',
      message: expect.stringContaining('31 days'),
    });
    const advanced = [
      ['plan'],
      ['door'],
      ['driver_performance'],
      ['kpi', { by: 'zone' }],
      ['kpi', { group_id: 'none' }],
    ] as const;
    for (const [name, query] of advanced)
      expect((await ask(api, name, query)).body.code).toBe('plan_required');
  });

  it("exports one driver's mileage at a time, in the organisation's unit", async () => {
    const { id, api, inTenant } = await server.newOrganisation({ plan: 'pro' });
    await api.put(`/organizations/${id}`, { data: { distance_unit: 'mi' } });
    const vans = [await addVehicle(api, 'Van 1'), await addVehicle(api, 'Van 2')];
    const day = { date: TEST_DATE, distance_meters: 16_093.44, moving_seconds: 1530, max_speed_kmh: 80 };
    await inTenant((tx) =>
      addMileage(
        tx,
        vans.map((van) => ({ ...day, vehicle_id: van.id })),
      ),
    );

    expect((await api.post('/reports/distance/export', { data: ONE_DAY })).body.code).toBe('plan_required');
    const { rows } = await exportFile(api, '/reports/distance/export', {
      ...ONE_DAY,
      format: 'csv',
      vehicle_id: vans[1].id,
    });
    expect(rows).toEqual([
      {
        Driver: 'Van 2',
        Date: TEST_DATE,
        Visits: '0',
        'Distance (mi)': '10',
        'Distance per visit (mi)': '',
        'Time moving (min)': '25.5',
        'Top speed (mph)': '49.71',
      },
    ]);
  });
});

describe('an export', () => {
  it('has the rows of the screen, as numbers or percentages, and keeps text as text', async () => {
    const { api } = organisation;
    const { rows, total } = await read(api, 'failures');
    const file = (more: object) => exportFile(api, '/reports/failures/export', { ...RANGE, ...more });

    const numbers = await file({});
    expect(numbers.entry.name).toBe('failed-attempts-2027-04-02-2027-04-06.xlsx');
    expect(numbers.rows.map((row) => [row.Reason, Number(row.Failed)])).toEqual(
      rows.map(({ name, figures }) => [name, figures.failed]),
    );
    const shares = await file({ percentages: true, format: 'csv' });
    expect(Number(shares.rows[0]?.['Failed (%)'])).toBeCloseTo(
      (100 * rows[0].figures.failed) / total.failed,
      0,
    );
    expect(shares.rows.map((row) => row.Reason)).toContain("'=1+1");
  });

  it('of mileage has a row for each driver and day', async () => {
    const { rows } = await exportFile(organisation.api, '/reports/distance/export', RANGE);
    expect(rows.map((row) => Number(row['Distance (km)']))).toEqual(
      seeded.mileage.map(({ distance_meters }) => distance_meters / 1000),
    );
  });
});
