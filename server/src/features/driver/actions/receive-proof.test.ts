import { randomUUID } from 'node:crypto';
import { checkValue } from '@kerbside/domain/driver/short-code';
import { describe, expect, test } from 'vitest';
import { addJob, TEST_DATE } from '../../../testing/job-factory';
import { useTestServer } from '../../../testing/test-server';
import { pairedPhone, setPod } from '../testing/test-phone';

const server = useTestServer();

const DOOR = { lat: 47.14, lng: 9.52 };
/** A thousandth of a degree of latitude is 111 m. */
const north = (meters: number) => ({ ...DOOR, lat: DOOR.lat + meters / 111_195 });
const at = (time: string) => `${TEST_DATE}T${time}Z`;
const ITEMS = [
  { sku: 'TEA', quantity: 5 },
  { description: 'Scale', quantity: 1, serial_numbers: ['EXPECTED'] },
];

async function start(fields: object = {}) {
  server.setTime(at('12:00:00'));
  const organisation = await server.newOrganisation();
  const { api } = organisation;
  const phone = await pairedPhone(server, organisation);
  const added = await addJob(api, {
    assign_to: 'Van 1',
    address_lat: DOOR.lat,
    address_lng: DOOR.lng,
    ...fields,
  });
  const read = async (path: string) => (await api.get(path)).body.data;
  const completion = (payload: object = {}, time?: string) =>
    phone.action('complete', added.id, { signature_file_id: randomUUID(), ...payload }, time && at(time));
  const [tea, scale] = added.items;
  return {
    ...{ organisation, api, phone, read, completion },
    id: added.id as string,
    job: () => read(`/jobs/${added.id}`),
    proofs: () => read(`/jobs/${added.id}/proofs`),
    day: async () => (await phone.api.get('/driver/day')).body.data,
    complete: async (payload?: object) => (await phone.send([completion(payload)]))[0],
    partly: tea && [
      { id: tea.id, name: 'TEA', quantity: '5', reject_quantity: '2', reject_reason: 'Damaged' },
      { id: scale.id, name: 'Scale', quantity: '1', serial_numbers: ['SN-1'] },
    ],
  };
}

test('all that is recorded at the door reaches the job and its proof', async () => {
  const { id, phone, complete, partly, job, proofs, day } = await start({ items: ITEMS, payment_amount: 30 });
  await phone.send([phone.action('arrive', id, { location: north(10) }, at('11:50:00'))]);
  const readings = { hold_time: 7, goods_service_rating: 4, driver_rating: 5, customer_feedback: 'Quick' };
  const payment = { amount: '18', method: 'card' };
  await complete({ ...readings, temperature: '-18.5', items: partly, payment, location: north(20) });

  expect(await job()).toMatchObject({
    ...readings,
    status: 'completed_partial',
    temperature: -18.5,
    payment_collected: 18,
    arrived_at: at('11:50:00.000'),
    arrived_address: '1 Test Street',
    pod_address: '1 Test Street',
    pod_distance: 20,
    pod_flags: null,
    items: [
      { actual_quantity: 3, reject_quantity: 2, reject_reason: 'Damaged' },
      { actual_quantity: 1, reject_quantity: null, serial_numbers: ['SN-1'] },
    ],
  });
  expect(await proofs()).toMatchObject([
    {
      ...readings,
      warnings: [],
      payment: { amount: 18, method: 'card' },
      items: [{ name: 'TEA' }, { name: 'Scale' }],
    },
  ]);
  expect((await day()).stops[0].items[0].rejected).toEqual({ quantity: '2', reason: 'Damaged' });
});

test('a reopened job loses its item results, and its earlier proof keeps them', async () => {
  const { id, api, complete, partly, job, proofs } = await start({ items: ITEMS });
  await complete({ items: partly });
  await api.post(`/jobs/${id}/reopen`, { data: { reason: 'Wrong job' } });

  expect((await job()).items).toMatchObject([
    { actual_quantity: null, reject_quantity: null, reject_reason: null },
    { actual_quantity: null, serial_numbers: ['EXPECTED'] },
  ]);
  expect(await proofs()).toMatchObject([{ flag: 'reopened', items: [{ reject_quantity: 2 }, {}] }]);
});

test('items that the office replaced meanwhile are kept as the driver saw them', async () => {
  const { id, api, complete, partly, job, proofs } = await start({ items: ITEMS });
  await api.put(`/jobs/${id}`, { data: { items: [{ sku: 'COFFEE', quantity: 9 }] } });
  expect(await complete({ items: partly })).toBe('applied');

  expect((await job()).items).toMatchObject([{ sku: 'COFFEE', reject_quantity: null }]);
  expect(await proofs()).toMatchObject([
    {
      warnings: ['items_changed'],
      items: [{ name: 'TEA', reject_quantity: 2 }, { serial_numbers: ['SN-1'] }],
    },
  ]);
});

test('rejecting everything fails the job, and unreadable readings cost nothing else', async () => {
  const { complete, partly, job } = await start({ items: ITEMS });
  const items = partly.map((item: object) => ({ ...item, reject_quantity: '99' }));
  await complete({ items: [...items, 'junk'], temperature: 'cold', driver_rating: 9, photo_file_ids: ['x'] });
  expect(await job()).toMatchObject({
    status: 'failed',
    reason: 'Every item was rejected',
    temperature: null,
    driver_rating: null,
    items: [{ actual_quantity: 0, reject_quantity: 5 }, { reject_quantity: 1 }],
  });
});

describe('the place of a proof', () => {
  test.each([
    [50, true, null],
    [51, true, ['Over 50 m from the address']],
    [51, false, null],
  ])(
    '%i m from the address, with flagging %s, has the flags %j',
    async (meters, flag_distance, pod_flags) => {
      const { organisation, complete, job } = await start();
      await setPod(organisation, { flag_distance });
      await complete({ location: north(meters) });
      expect(await job()).toMatchObject({ status: 'completed', pod_distance: meters, pod_flags });
    },
  );

  test.each([
    ['11:50:00', true, 30],
    ['11:44:00', true, null],
    ['11:50:00', false, null],
  ])("is the van's of %s when the phone has none and the setting is %s: %s m", async (time, isOn, meters) => {
    const { organisation, phone, complete, proofs } = await start();
    await setPod(organisation, { last_known_location: isOn });
    await phone.send([phone.action('position', null, north(30), at(time))]);
    await complete();
    expect(await proofs()).toMatchObject([{ distance_meters: meters, is_last_known_place: meters !== null }]);
  });
});

describe('a proof that lacks something mandatory', () => {
  const strict = { temperature: 'required', min_photos: 1 } as const;
  const warnings = ['too_few_photos', 'no_temperature'];

  test('is kept with its money, and does not finish the job, when its phone knew', async () => {
    const { organisation, complete, day, job, proofs, read } = await start({ payment_amount: 5 });
    await setPod(organisation, strict);
    await day();
    expect(await complete({ name: 'Sam', payment: { amount: '5', method: 'cash' } })).toBe(
      'flagged incomplete',
    );
    expect(await job()).toMatchObject({ status: 'dispatched', payment_collected: 5 });
    expect(await proofs()).toMatchObject([{ flag: 'incomplete', warnings, received_by: 'Sam' }]);
    expect(await read('/logs/drivers')).toMatchObject([{ kind: 'complete', flag: 'incomplete', warnings }]);

    expect(await complete({ temperature: '4', photo_file_ids: [randomUUID()] })).toBe('applied');
  });

  test('finishes the job with a warning when the office asked only after the phone last heard', async () => {
    const { organisation, complete, day, job } = await start();
    await day();
    await setPod(organisation, strict);
    expect(await complete()).toBe('applied');
    expect(await job()).toMatchObject({
      status: 'completed',
      pod_flags: ['Too few photos', 'No temperature'],
    });
  });

  test("is judged by its own type's settings", async () => {
    const { organisation, complete, day, proofs } = await start({ type: 'Collection' });
    await setPod(organisation, strict);
    await day();
    await complete({ signature_file_id: null });
    expect(await proofs()).toMatchObject([{ flag: null, warnings: ['no_signature_or_photo'] }]);
  });
});

describe('the handover PIN', () => {
  async function startWithPin() {
    const started = await start();
    await setPod(started.organisation, { pin: true });
    const { handover_pin: pin, tracking_link } = await started.job();
    const track = async () =>
      (await server.anonymous.get(`/tracking/${tracking_link.split('/').slice(-2).join('/')}`)).body.data;
    return { ...started, pin: pin as string, track, snapshot: await started.day() };
  }

  test('is shown to the recipient and the office until it is used, and never to the phone', async () => {
    const { id, pin, phone, track, snapshot, complete, job, proofs } = await startWithPin();
    await phone.send([phone.action('arrive', id)]);
    expect(await track()).toMatchObject({
      handover_pin: expect.stringMatching(/^\d{6}$/),
      has_arrived: true,
    });
    expect((await track()).handover_pin).toBe(pin);
    expect(snapshot.stops[0].pin_check).toBe(checkValue(pin));
    expect(JSON.stringify(snapshot)).not.toContain(`"${pin}"`);

    expect(await complete({ pin })).toBe('applied');
    expect(await proofs()).toMatchObject([{ is_pin_confirmed: true }]);
    expect([(await job()).handover_pin, (await track()).handover_pin]).toEqual([null, null]);
  });

  test("must be the very one, not one that passes the phone's check, and three wrong ones lock it", async () => {
    const { pin, complete, proofs } = await startWithPin();
    const twin = String(Number(pin) + (Number(pin) < 500_000 ? 997 : -997)).padStart(6, '0');
    for (const tried of [twin, twin, twin, pin])
      expect(await complete({ pin: tried })).toBe('flagged incomplete');
    expect((await proofs()).at(-1)).toMatchObject({ warnings: ['wrong_pin'], is_pin_confirmed: false });
  });
});

describe("a driver's undo", () => {
  async function startPaid() {
    const started = await start({ items: ITEMS, payment_amount: 30 });
    const done = started.completion(
      { items: started.partly, payment: { amount: '30', method: 'cash' } },
      '09:00:00',
    );
    await started.phone.send([done]);
    const undo = (time: string, phone = started.phone) =>
      phone.send([phone.action('undo', started.id, { action_id: done.id }, at(time))]);
    return { ...started, done, undo };
  }

  test('within five minutes reopens the job and voids its payment, once, however late it arrives', async () => {
    const { done, undo, job, proofs, day, read } = await startPaid();
    expect((await day()).payments).toMatchObject([{ action_id: done.id, amount: '30', method: 'cash' }]);
    expect([...(await undo('09:04:59')), ...(await undo('09:04:59'))]).toEqual(['applied', 'applied']);

    expect(await job()).toMatchObject({
      status: 'dispatched',
      pod_at: null,
      payment_collected: 0,
      items: [{ reject_quantity: null }, {}],
    });
    expect(await proofs()).toMatchObject([{ flag: 'undone', outcome: 'completed_partial' }]);
    expect(await day()).toMatchObject({ payments: [], stops: [{ payment_amount: '30' }] });
    expect(await read('/logs/drivers')).toMatchObject([{ kind: 'undo' }, { kind: 'undo' }]);
  });

  test('after that, or by another driver, changes nothing', async () => {
    const { organisation, undo, job } = await startPaid();
    expect(await undo('09:05:11')).toEqual(['flagged too_late']);
    expect(await undo('09:01:00', await pairedPhone(server, organisation, 'Van 2'))).toEqual([
      'flagged unknown_job',
    ]);
    expect(await job()).toMatchObject({ status: 'completed_partial', payment_collected: 30 });
  });
});
