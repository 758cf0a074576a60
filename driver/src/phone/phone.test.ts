import { type DriverDeed, MAX_ACTIONS_PER_BATCH } from '@kerbside/domain/driver/driver-actions';
import { HttpResponse } from 'msw';
import { refusal } from '../testing/fake-server';
import { makeDay, makeStop } from '../testing/make-day';
import { reopenPhone, startPhone } from '../testing/start-phone';
import type { Phone } from './phone';

const day = makeDay([makeStop(1), makeStop(2)]);
const image = (id: string) => ({ id, type: 'image/jpeg', bytes: new ArrayBuffer(4) });
const proof = (...imageIds: string[]) => ({ do_number: 'DO-1', images: imageIds.map(image) });
const headTo = (job_id: string): DriverDeed => ({ kind: 'head_to', job_id, payload: {} });
const complete = (job_id: string): DriverDeed => ({ kind: 'complete', job_id, payload: { name: 'Sam' } });
const position: DriverDeed = { kind: 'position', job_id: null, payload: { lat: 47, lng: 9 } };
const statuses = (phone: Phone) => phone.getState().day?.stops.map(({ status }) => status);

test('work done offline survives a reload and arrives in order, with its images', async () => {
  const { server, phone } = await startPhone(day);
  server.faults.all = 'unreachable';
  await phone.record(headTo('job-1'));
  await phone.record(complete('job-1'), proof('signature', 'photo'));
  await phone.record(headTo('job-2'));
  await phone.sync();

  const reopened = await reopenPhone();
  expect(statuses(reopened)).toEqual(['completed', 'head_to_delivery']);
  expect(reopened.getState().unsent).toBe(3);

  server.faults = {};
  await reopened.sync();
  expect(server.received.map(({ seq, kind }) => `${seq} ${kind}`)).toEqual([
    '1 head_to',
    '2 complete',
    '3 head_to',
  ]);
  expect(server.files).toEqual(new Set(['signature', 'photo']));
  expect(reopened.getState()).toMatchObject({ unsent: 0, trouble: null });
  expect(await reopened.database.count('actions')).toBe(0);
});

test('an action whose reply was lost goes again under the same id, and its flag still reaches the driver', async () => {
  const { server, phone } = await startPhone(day);
  server.faults.actions = 'lost';
  server.flag = 'reassigned';
  await phone.record(complete('job-1'), proof());
  await phone.sync();
  expect(phone.getState()).toMatchObject({ unsent: 1, notices: [] });

  server.faults = {};
  await phone.sync();
  expect(server.received.length).toBeGreaterThan(1);
  expect(new Set(server.received.map(({ id }) => id)).size).toBe(1);
  expect(phone.getState()).toMatchObject({
    unsent: 0,
    notices: [{ cause: 'reassigned', do_number: 'DO-1' }],
  });
});

test('a stop stays done between the answer and the next snapshot, and after that the office has the say', async () => {
  const { server, phone } = await startPhone(day);
  server.faults.day = 'unreachable';
  await phone.record(complete('job-1'));
  await phone.sync();
  expect(phone.getState().unsent).toBe(0);
  expect(statuses(phone)).toEqual(['completed', 'dispatched']);

  server.faults = {};
  server.day = day;
  await phone.sync();
  expect(statuses(phone)).toEqual(['dispatched', 'dispatched']);
});

test('heading to one stop takes the van off the other', async () => {
  const { server, phone } = await startPhone(day);
  server.faults.all = 'unreachable';
  await phone.record(headTo('job-1'));
  await phone.record(headTo('job-2'));
  expect(statuses(phone)).toEqual(['dispatched', 'head_to_delivery']);
});

test('a 401 keeps the outbox, which goes only to the organisation that the work was for', async () => {
  const { server, phone } = await startPhone(day);
  server.devices.clear();
  await phone.record(complete('job-1'), proof('photo'));
  await phone.sync();
  expect(phone.getState()).toMatchObject({ day: null, held: 1, session: { kerbside_id: 'K7M2-9QX3' } });

  server.day = makeDay([], 'another-organisation');
  server.pairAll();
  await phone.sync();
  expect(phone.getState()).toMatchObject({ day: server.day, held: 1, unsent: 0 });
  expect([...server.received, ...server.files]).toEqual([]);

  server.day = day;
  await phone.pairWithCode(server.validCode);
  await phone.sync();
  expect(server.received).toMatchObject([{ kind: 'complete' }]);
  expect(server.files).toEqual(new Set(['photo']));
});

test.each([200, 401])(
  "a captive portal's page with status %i is neither receipt nor revocation",
  async (status) => {
    const { server, phone } = await startPhone(day);
    server.faults.all = () => HttpResponse.html('<h1>Accept our terms</h1>', { status });
    await phone.record(complete('job-1'), proof('photo'));
    await phone.sync();
    expect(phone.getState()).toMatchObject({ unsent: 1, session: { secret: 'secret-1' } });
    expect(await phone.database.count('files')).toBe(1);
  },
);

test('proof counts as unsent until its last image is in, and a stuck image holds up no action', async () => {
  const { server, phone } = await startPhone(day);
  server.faults.files = () => refusal(500);
  await phone.record(complete('job-1'), proof('photo'));
  await phone.record(complete('job-2'));
  await phone.sync();
  expect(server.received).toHaveLength(2);
  expect(phone.getState().unsent).toBe(1);
});

test('an image that the server cannot read is reported, not retried for ever', async () => {
  const { server, phone } = await startPhone(day);
  server.faults.files = () => refusal(422);
  await phone.record(complete('job-1'), proof('photo'));
  await phone.sync();
  expect(phone.getState()).toMatchObject({ unsent: 0, notices: [{ cause: 'unreadable_image' }] });
});

test('a long trail of positions goes in batches, and is never counted as unsent work', async () => {
  const { server, phone } = await startPhone(day);
  phone.close();
  for (let count = 0; count <= MAX_ACTIONS_PER_BATCH; count++) await phone.record(position);

  const reopened = await reopenPhone();
  expect(reopened.getState().unsent).toBe(0);
  server.faults.actions = 'lost';
  await reopened.sync();
  expect(server.received).toHaveLength(MAX_ACTIONS_PER_BATCH);
  server.faults = {};
  await reopened.sync();
  expect(await reopened.database.count('actions')).toBe(0);
});

test('long proofs go a few at a time, in order', async () => {
  const { server, phone } = await startPhone(day);
  phone.close();
  for (const job_id of ['a', 'b', 'c'])
    await phone.record({ kind: 'complete', job_id, payload: { note: 'x'.repeat(40_000) } });

  const reopened = await reopenPhone();
  server.faults.actions = 'lost';
  await reopened.sync();
  expect(server.received.map(({ job_id }) => job_id)).toEqual(['a', 'b']);
});

test('an action is stored with all of its images or not at all', async () => {
  const { phone } = await startPhone(day);
  await expect(phone.record(complete('job-1'), proof('same', 'same'))).rejects.toBeDefined();
  expect(await phone.database.count('actions')).toBe(0);
});
