import { checkValue } from '@kerbside/domain/driver/short-code';
import { describe, expect, test } from 'vitest';
import { addJob, TEST_DATE } from '../../../testing/job-factory';
import { useTestServer } from '../../../testing/test-server';
import { createHandOver } from '../hand-overs/hand-overs';
import { pairedPhone } from '../testing/test-phone';

const server = useTestServer();

async function start() {
  server.setTime(`${TEST_DATE}T08:00:00Z`);
  const organisation = await server.newOrganisation();
  const { api } = organisation;
  const phone = await pairedPhone(server, organisation);
  return {
    ...{ organisation, api, phone },
    read: async (path: string) => (await api.get(path)).body.data,
    add: (fields: object = {}) => addJob(api, { assign_to: 'Van 1', ...fields }),
    day: async (of = phone) => (await of.api.get('/driver/day')).body.data,
  };
}

const eventsOf = (job: { milestones: { event: string }[] }) => job.milestones.map(({ event }) => event);

describe('checking in', () => {
  async function startWithCodes() {
    const started = await start();
    await started.api.put('/settings/check_in', { data: { enabled: true } });
    const { phone, read } = started;
    const checkIn = async (code: string) => (await phone.send([phone.action('check_in', null, { code })]))[0];
    return { ...started, checkIn, codes: await read('/settings/check_in/codes') };
  }

  test("takes today's code alone, which the phone is never sent, and lasts the day", async () => {
    const { phone, codes, checkIn, day, read } = await startWithCodes();
    const [today, tomorrow] = codes;
    expect(today).toMatchObject({
      date: TEST_DATE,
      url: expect.stringMatching(/\/driver\/#\/check-in\/\d{6}$/),
    });
    expect((await day()).shift).toEqual({
      code_check: checkValue(today.code),
      checked_in_at: null,
      ended_at: null,
    });

    expect([await checkIn(tomorrow.code), await checkIn(today.code)]).toEqual([
      'flagged wrong_code',
      'applied',
    ]);
    expect((await read(`/vehicles/${phone.vehicleId}`)).checked_in_at).toMatch(`${TEST_DATE}T08:00`);
    server.passSeconds(24 * 3600);
    expect((await day()).shift).toMatchObject({ code_check: checkValue(tomorrow.code), checked_in_at: null });
  });

  test('stops taking a code that was replaced, and any code from a phone that keeps guessing', async () => {
    const { api, codes, checkIn, read } = await startWithCodes();
    await api.put('/settings/check_in', { data: { edition: 2 } });
    const [{ code }] = await read('/settings/check_in/codes');
    for (const tried of [...Array(5).fill(codes[0].code), code])
      expect(await checkIn(tried)).toBe('flagged wrong_code');
    server.passSeconds(3601);
    expect(await checkIn(code)).toBe('applied');
  });

  test('when skipped costs no proof, but flags it', async () => {
    const { phone, codes, checkIn, add, read } = await startWithCodes();
    const flagsOfNext = async () => {
      const { id } = await add();
      await phone.send([phone.action('fail', id, { reason: 'Closed' })]);
      return (await read(`/jobs/${id}`)).pod_flags;
    };
    expect(await flagsOfNext()).toEqual(['The driver had not checked in']);
    await checkIn(codes[0].code);
    expect(await flagsOfNext()).toBeNull();
  });
});

test("scanned parcels are on the van, and one whose job is taken away is the driver's to hand back", async () => {
  const { organisation, api, phone, add, day, read } = await start();
  const other = await pairedPhone(server, organisation, 'Van 2');
  const { id } = await add({ do_number: '#00/7 A', number_of_shipping_labels: 2 });
  await phone.send([2, 2, 1].map((parcel) => phone.action('load', id, { parcel })));
  expect((await day()).stops[0].parcels).toEqual({ count: 2, loaded: [1, 2] });
  expect(eventsOf(await read(`/jobs/${id}`)).filter((event) => event === 'loaded')).toHaveLength(1);

  const ownerOf = async (code: string) =>
    (await other.api.get(`/driver/parcel?${new URLSearchParams({ code })}`)).body.data.owner;
  expect(await ownerOf('#00/7 A~2')).toMatchObject({ do_number: '#00/7 A', vehicle_name: 'Van 1' });
  expect(await ownerOf('unheard of')).toBeNull();

  await api.post('/jobs/assign', { data: { ids: [id], vehicle_id: other.vehicleId } });
  expect((await day()).strays).toEqual([{ job_id: id, do_number: '#00/7 A', parcel_count: 2 }]);
  await other.send([other.action('load', id, { parcel: 1 })]);
  expect((await day()).strays).toMatchObject([{ parcel_count: 1 }]);
});

test('a pick-up can fail and then succeed, once', async () => {
  const { phone, add, day, read } = await start();
  const { id } = await add({ pick_up_address: '2 Mill Lane', pick_up_lat: 47.1, pick_up_lng: 9.5 });
  const step = (payload: object) => phone.action('pick_up', id, payload);
  await phone.send([step({ step: 'head_to' }), step({ step: 'fail', reason: 'Not ready' })]);
  expect((await day()).stops[0].pick_up).toMatchObject({
    stage: 'waiting',
    location: { lat: 47.1, lng: 9.5 },
    failure: 'Not ready',
  });

  expect(await phone.send([step({ step: 'complete' }), step({ step: 'complete' })])).toEqual([
    'applied',
    'flagged already_finished',
  ]);
  expect(await read(`/jobs/${id}`)).toMatchObject({ status: 'picked_up', pick_up_failed_count: 1 });
});

test("a hand-over is on both phones, and the taker's word moves the parcels", async () => {
  const { organisation, api, phone: giver, add, day, read } = await start();
  const [taker, stranger] = [
    await pairedPhone(server, organisation, 'Van 2'),
    await pairedPhone(server, organisation, 'Van 3'),
  ];
  const [{ id }, cancelled] = [await add({ do_number: 'A' }), await add({ assign_to: 'Van 2' })];
  await giver.send([giver.action('load', id, { parcel: 1 })]);
  await api.post('/jobs/assign', { data: { ids: [id], vehicle_id: taker.vehicleId } });
  await api.put(`/jobs/${cancelled.id}`, { data: { status: 'cancelled' } });
  const vans = { fromVehicleId: giver.vehicleId, toVehicleId: taker.vehicleId };
  const hand_over_id = await organisation.inTenant((tx) =>
    createHandOver(tx, { ...vans, date: TEST_DATE, jobIds: [id, cancelled.id], place: null, sequence: 3 }),
  );
  expect(await day(giver)).toMatchObject({
    strays: [],
    hand_overs: [{ side: 'give', other_vehicle: { name: 'Van 2' }, consignments: [{ do_number: 'A' }] }],
  });
  expect((await day(taker)).hand_overs).toMatchObject([{ side: 'take', sequence: 3, done_at: null }]);

  const confirm = (by: typeof giver) => by.send([by.action('hand_over', null, { hand_over_id })]);
  expect(await confirm(stranger)).toEqual(['flagged unknown_job']);
  const live = await giver.listen();
  await confirm(taker);
  await live.heard({ tag: 'DriverDay' });
  expect((await day(giver)).hand_overs).toMatchObject([{ done_at: expect.any(String) }]);
  expect((await day(taker)).stops[0].parcels.loaded).toEqual([1]);
  expect(eventsOf(await read(`/jobs/${id}`)).at(-1)).toBe('handed_over');
});

test("the day's end shows the driver's money, wherever its jobs went", async () => {
  const { api, phone, add, day } = await start();
  const { id } = await add({ do_number: 'A', payment_amount: 40 });
  await api.post('/jobs/assign', { data: { ids: [id], vehicle_id: null } });
  await phone.send([
    phone.action('complete', id, { payment: { amount: '40', method: 'cash' } }),
    phone.action('end_day', null, { date: TEST_DATE }),
  ]);
  await api.post('/cod/collections', { data: { vehicle_id: phone.vehicleId, date: TEST_DATE, amount: 15 } });
  expect(await day()).toMatchObject({
    payments: [{ do_number: 'A', amount: '40' }],
    cash_handed_in: '15',
    shift: { ended_at: expect.stringMatching(TEST_DATE) },
  });
});

test("the drivers' log shows what could not be read, and its content only to those who reach every job", async () => {
  const { organisation, phone, add, read } = await start();
  const group_id = await organisation.addGroup('North');
  const [own, foreign] = [await add({ do_number: 'OWN', group_id }), await add()];
  const unreadable = { ...phone.action('complete', own.id, { name: 'Sam' }), happened_at: 'yesterday' };
  await phone.send([unreadable, phone.action('fail', foreign.id), phone.action('head_to', own.id)]);

  expect(await read('/logs/drivers')).toHaveLength(2);
  const entry = { kind: 'complete', flag: 'malformed', vehicle_name: 'Van 1', do_number: 'OWN' };
  expect(await read(`/logs/drivers?query=own&from=${TEST_DATE}&to=${TEST_DATE}`)).toMatchObject([
    { ...entry, content: JSON.stringify(unreadable) },
  ]);
  const limited = await organisation.addMember({ role: 'dispatcher', group_ids: [group_id] });
  expect((await limited.api.get('/logs/drivers')).body.data).toMatchObject([{ ...entry, content: null }]);
});
