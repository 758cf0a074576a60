import { addDays } from '@kerbside/domain/dates/calendar-date';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import type { ApiClient } from '../../testing/api-client';
import { addJob, addVehicle, TEST_DATE } from '../../testing/job-factory';
import { useTestServer } from '../../testing/test-server';
import { pairedPhone } from '../driver/testing/test-phone';

const server = useTestServer();

async function openDesk(options = {}) {
  server.setTime(`${TEST_DATE}T15:00Z`);
  const organisation = await server.newOrganisation(options);
  const { api } = organisation;
  const phone = await pairedPhone(server, organisation);
  return {
    ...organisation,
    phone,
    job: (payment_amount: number | string, fields = {}) =>
      addJob(api, { payment_amount, assign_to: 'Van 1', ...fields }),
    deliver: ({ id }, amount: string, method = 'cash') =>
      phone.send([phone.action('complete', id, { payment: { amount, method } })]),
    handIn: (amount: unknown, fields = {}, by = api) =>
      by.post('/cod/collections', {
        data: { vehicle_id: phone.vehicleId, date: TEST_DATE, amount, ...fields },
      }),
  };
}

const cashUp = async (api: ApiClient, date = TEST_DATE) =>
  (await api.get(`/cod/cash_up?date=${date}`)).body.data;
const entries = async (api: ApiClient, query = '') => (await api.get(`/cod/entries?${query}`)).body.data;
const voidEntry = (api: ApiClient, id: string, reason = 'Typed wrongly') =>
  api.post(`/cod/entries/${id}/void`, { data: { reason } });
const statement = (api: ApiClient, group: string, range = `from=2027-03-01&to=2027-03-31`) =>
  api.get(`/cod/statement?group_id=${group}&${range}`);

describe('the cash-up', () => {
  it('is 5.00 short at the door and 10.00 at the desk when 200.00 is due, 50.00 fails, 145.00 is taken and 90.00 handed in', async () => {
    const { api, phone, job, deliver, handIn } = await openDesk();
    await deliver(await job('100.00'), '100.00');
    await deliver(await job('50.00'), '45.00', 'card');
    await phone.send([phone.action('fail', (await job('50.00')).id, { reason: 'Nobody there' })]);
    await handIn('90.00');

    const figures = {
      due: 200,
      failed: 50,
      open: 0,
      cash: 100,
      card: 45,
      door_difference: -5,
      handed_in: 90,
      desk_difference: -10,
    };
    expect(await cashUp(api)).toEqual({
      drivers: [{ vehicle_id: phone.vehicleId, vehicle_name: 'Van 1', jobs: 3, ...figures }],
      total: figures,
    });
  });

  it('adds exactly, rounds what is due to the minor unit, and blames nobody for open or cancelled work', async () => {
    const { api, job, deliver } = await openDesk();
    await deliver(await job('0.1'), '0.1');
    await deliver(await job('0.195'), '0.2');
    await job(7);
    await job(11, { assign_to: null });
    await api.put(`/jobs/${(await job(13)).id}`, { data: { status: 'cancelled' } });

    expect((await cashUp(api)).drivers).toMatchObject([
      { due: 7.3, open: 7, cash: 0.3, door_difference: 0, desk_difference: -0.3 },
      { vehicle_id: null, due: 11, open: 11, handed_in: null },
    ]);
  });

  it('leaves money with whoever took it when the job is reopened and moved, and asks only the rest again', async () => {
    const { api, job, deliver } = await openDesk();
    const parcel = await job(50);
    await deliver(parcel, '30');
    expect((await cashUp(api)).total).toMatchObject({ due: 50, door_difference: -20 });
    await api.post(`/jobs/${parcel.id}/reopen`, { data: { reason: 'A box was missing' } });
    expect((await cashUp(api)).total).toMatchObject({ due: 50, open: 20, cash: 30, door_difference: 0 });

    await addVehicle(api, 'Van 2');
    const moved = await api.put(`/jobs/${parcel.id}`, { data: { assign_to: 'Van 2', date: '2027-03-05' } });
    expect(moved.body.data.payment_collected).toBe(30);
    expect((await cashUp(api)).drivers).toMatchObject([
      { vehicle_name: 'Van 1', due: 30, cash: 30, desk_difference: -30 },
    ]);
    expect((await cashUp(api, '2027-03-05')).drivers).toMatchObject([
      { vehicle_name: 'Van 2', due: 20, cash: 0 },
    ]);
  });

  it("counts a phone's payment once, even when it arrives twice for a job that was deleted meanwhile", async () => {
    const { api, phone, job } = await openDesk();
    const parcel = await job(25);
    await api.delete(`/jobs/${parcel.id}`);
    const action = phone.action('complete', parcel.id, { payment: { amount: '25', method: 'cash' } });
    expect(await phone.send([action, action])).toEqual(['flagged deleted', 'duplicate deleted']);

    const { body } = await api.get(`/cod/cash_up/jobs?date=${TEST_DATE}&vehicle_id=${phone.vehicleId}`);
    expect(body.data).toMatchObject([{ do_number: parcel.do_number, has_moved: true, due: 25, cash: 25 }]);
  });

  it('keeps a job that was paid for or cashed up from being deleted', async () => {
    const { api, phone, job, handIn } = await openDesk();
    await api.put('/settings/job', { data: { delete_completed_jobs: true } });
    const [paid, unpaid, open] = [await job(10), await job(10), await job(10)];
    const payment = await api.post('/cod/payments', {
      data: { job_id: paid.id, amount: 10, method: 'card' },
    });
    await phone.send([phone.action('complete', unpaid.id)]);
    await handIn(5);

    for (const { id } of [paid, unpaid])
      expect((await api.delete(`/jobs/${id}`)).body.message).toBe(
        'This job has been cashed up, so it cannot be deleted.',
      );
    await voidEntry(api, payment.body.data.id);
    for (const { id } of [paid, open]) expect((await api.delete(`/jobs/${id}`)).status).toBe(204);
  });
});

describe('cash entries', () => {
  it('are voided once, by a reversing entry with a reason and a name, and never changed', async () => {
    const { api, inTenant, handIn } = await openDesk();
    const { id } = (await handIn(900, { notes: 'Envelope 7' })).body.data;
    expect((await voidEntry(api, id, ' ')).body.errors).toMatchObject([
      { field: 'reason', message: 'Void reason cannot be empty.' },
    ]);
    const replies = await Promise.all([voidEntry(api, id), voidEntry(api, id)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 422]);

    const found = await entries(api, 'query=900');
    expect(found).toMatchObject([
      { amount: -900, reverses_id: id, notes: 'Typed wrongly', recorded_by: 'Test Owner', is_voided: false },
      { amount: 900, id, notes: 'Envelope 7', is_voided: true },
    ]);
    expect((await voidEntry(api, found[0].id)).status).toBe(422);
    expect((await cashUp(api)).total.handed_in).toBe(0);
    for (const statement of [sql`delete from cash_entries`, sql`update cash_entries set notes = ''`])
      await expect(inTenant((tx) => statement.execute(tx.db))).rejects.toThrow('permission denied');
  });

  it('are found by D.O. number, kind and date', async () => {
    const { api, job, deliver, handIn } = await openDesk();
    await deliver(await job(5, { do_number: 'ACM-7' }), '5');
    await handIn(3, { date: '2027-03-03' });
    const amounts = async (query: string) => (await entries(api, query)).map(({ amount }) => amount);
    const queries = ['', 'query=acm-7', 'kind=collection', 'to=2027-03-03', 'from=2027-03-04', 'query=%25'];
    expect(await Promise.all(queries.map(amounts))).toEqual([[5, 3], [5], [3], [3], [5], []]);
  });

  it('refuse what cannot be money in this currency, a day to come, and a payment with no driver', async () => {
    const { api, job, handIn } = await openDesk({ country: 'JP' });
    const unassigned = await job(100, { assign_to: null });
    const replies = [
      await handIn('12.5'),
      await handIn(0),
      await handIn('ten'),
      await handIn(100, { date: '2027-03-06' }),
      await api.post('/cod/payments', { data: { job_id: unassigned.id, amount: 100, method: 'cash' } }),
    ];
    expect(replies.map(({ body }) => body.message)).toEqual([
      'Amount must be a whole number of JPY.',
      'Amount must be more than 0.',
      'Amount must be a number, not "ten".',
      'Money cannot be recorded for a day that is yet to come.',
      'This job has no driver. Choose who took the money.',
    ]);
  });

  it("are announced to the job's group even when another driver took the money", async () => {
    const { api, addGroup, addMember, job } = await openDesk();
    const group_id = await addGroup('Ours');
    const live = await (await addMember({ role: 'manager', group_ids: [group_id] })).listen();
    const [parcel, helper] = [await job(40, { group_id }), await addVehicle(api, 'Van 2')];
    await api.post('/cod/payments', {
      data: { job_id: parcel.id, vehicle_id: helper.id, amount: 40, method: 'cash' },
    });

    await live.heard({ tag: 'Cash' });
  });

  it("show a group's manager the desk only while the driver carries nobody else's money", async () => {
    const { api, addGroup, addMember, job, deliver, handIn } = await openDesk();
    const group_id = await addGroup('Ours');
    const manager = (
      await addMember({ role: 'manager', group_ids: [group_id], grants: { 'cod.void': true } })
    ).api;
    await deliver(await job(40, { group_id }), '40');
    expect((await handIn(40, {}, manager)).status).toBe(201);
    expect((await cashUp(manager)).total).toMatchObject({ cash: 40, handed_in: 40 });

    await deliver(await job(7), '7');
    expect((await cashUp(manager)).total).toMatchObject({ cash: 40, handed_in: null, desk_difference: null });
    expect(await entries(manager)).toMatchObject([{ kind: 'payment', amount: 40 }]);
    expect((await handIn(7, {}, manager)).status).toBe(422);
    const [foreign] = await entries(api);
    expect((await voidEntry(manager, foreign.id)).status).toBe(404);
  });
});

describe('cash that is not handed in', () => {
  const outstanding = async (api: ApiClient, date = TEST_DATE) =>
    (await api.get(`/cod/outstanding?date=${date}`)).body.data;

  it("adds each driver's unsettled days apart, without cards, for 14 days", async () => {
    const { api, job, deliver, handIn } = await openDesk();
    const [overpaid, short] = [addDays(TEST_DATE, -1), addDays(TEST_DATE, -13)];
    await deliver(await job('20.10'), '20.10');
    await deliver(await job(99), '99', 'card');
    await handIn(50, { date: overpaid });
    const { id: job_id } = await job(30, { date: short });
    await api.post('/cod/payments', { data: { job_id, amount: 30, method: 'cash' } });
    const handedIn = (await handIn(25, { date: short })).body.data;

    expect(await outstanding(api)).toEqual({
      amount: 25.1,
      drivers: 1,
      days: [
        { date: short, amount: 5 },
        { date: TEST_DATE, amount: 20.1 },
      ],
    });
    await voidEntry(api, handedIn.id);
    expect((await outstanding(api)).amount).toBe(50.1);
    expect(await outstanding(api, addDays(TEST_DATE, 1))).toMatchObject({
      amount: 20.1,
      days: [{ date: TEST_DATE }],
    });
    expect(await outstanding(api, addDays(TEST_DATE, 14))).toEqual({
      amount: 0,
      drivers: 0,
      days: [],
    });
  });

  it("shows a group's manager no day on which the driver carries somebody else's money", async () => {
    const { addGroup, addMember, job, deliver } = await openDesk();
    const group_id = await addGroup('Ours');
    const manager = (await addMember({ role: 'manager', group_ids: [group_id] })).api;
    await deliver(await job(40, { group_id }), '40');
    expect((await outstanding(manager)).amount).toBe(40);
    await deliver(await job(7), '7');
    expect((await outstanding(manager)).amount).toBe(0);
  });
});

describe('a statement', () => {
  it("lists a group's delivered jobs, to its own customer only, less their hidden fields", async () => {
    const { api, phone, addGroup, addMember, job, deliver } = await openDesk();
    const [group_id, other] = [await addGroup('Acme'), await addGroup('Other')];
    await deliver(await job(40, { group_id, do_number: 'A1', deliver_to_collect_from: 'Ada' }), '35');
    await deliver(await job(20, { group_id, do_number: 'A2' }), '20', 'card');
    await phone.send([phone.action('fail', (await job(9, { group_id })).id, { reason: 'Nobody there' })]);
    await deliver(await job(99, { group_id: other }), '99');
    const customer = async (hidden_fields: string[]) =>
      (await addMember({ role: 'customer', group_ids: [group_id], hidden_fields })).api;

    const client = await customer([]);
    expect((await statement(client, group_id)).body.data).toMatchObject({
      group_name: 'Acme',
      lines: [
        { do_number: 'A1', recipient: 'Ada', due: 40, cash: 35, difference: -5 },
        { do_number: 'A2', due: 20, card: 20, difference: 0 },
      ],
      total: { due: 60, cash: 35, card: 20, taken: 55, difference: -5 },
    });
    expect([(await statement(client, other)).status, (await statement(client, 'none')).status]).toEqual([
      404, 404,
    ]);
    expect((await client.get('/cod/entries')).status).toBe(403);
    const limited = await statement(await customer(['payment_amount', 'deliver_to_collect_from']), group_id);
    expect(limited.body.data.lines[0]).toMatchObject({
      recipient: null,
      due: null,
      difference: null,
      cash: 35,
    });

    expect((await statement(api, group_id, 'from=2027-03-05&to=2027-03-31')).body.data.lines).toEqual([]);
    expect((await statement(api, group_id, 'from=2026-01-01&to=2027-01-02')).body.message).toBe(
      'A statement covers at most 366 days.',
    );
  });

  it('lists 5,000 jobs, and refuses one more', async () => {
    const { api, inTenant, job } = await openDesk();
    await inTenant(({ db }) =>
      sql`insert into purged_cod_jobs (id, do_number, date, status, payment_amount, is_deleted)
        select gen_random_uuid(), number::text, '2027-03-01', 'completed', 1, false
        from generate_series(1, 5000) number`.execute(db),
    );
    expect((await statement(api, 'none')).body.data.total.due).toBe(5000);

    await job(1);
    expect((await statement(api, 'none')).body.errors).toMatchObject([
      { field: 'to', message: expect.stringContaining('5,000') },
    ]);
  });
});
