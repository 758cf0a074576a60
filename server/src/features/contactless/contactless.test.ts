import { beforeEach, describe, expect, it } from 'vitest';
import { addJob, addVehicle, TEST_DATE } from '../../testing/job-factory';
import { useTestServer } from '../../testing/test-server';
import { pairedPhone } from '../driver/testing/test-phone';

const server = useTestServer();
const SIGNATURE = { name: 'Ada <Example>', strokes: [[{ x: 10, y: 20, time: 1 }]] };

beforeEach(() => server.setTime(`${TEST_DATE}T09:00:00Z`));

async function setUp(settings: object = {}, fields: object = {}) {
  const organisation = await server.newOrganisation();
  await organisation.api.put('/settings/contactless_signature', { data: { deliveries: true, ...settings } });
  const phone = await pairedPhone(server, organisation);
  const job = await addJob(organisation.api, { assign_to: 'Van 1', items: [{ sku: 'BOX-1' }], ...fields });
  const ask = (channel?: string) =>
    phone.api.post('/driver/signing_requests', { data: { job_id: job.id, channel } });
  const onPhone = async () => (await phone.api.get('/driver/day')).body.data.contactless;
  async function newLink(): Promise<string> {
    await ask();
    return (await onPhone()).requests[0].url.split('#')[1];
  }
  return { organisation, phone, job, ask, onPhone, newLink };
}

const sign = async (link: string, changes = {}) =>
  (await server.anonymous.post(link, { data: { ...SIGNATURE, ...changes } })).status;

describe('a contactless signature', () => {
  it("is given once, and reaches the phone and the job's history", async () => {
    const { organisation, job, onPhone, newLink } = await setUp({ statement: 'All is well.' });
    const readJob = async () => (await organisation.api.get(`/jobs/${job.id}`)).body.data;
    const link = await newLink();
    expect(await newLink()).toBe(link);
    expect((await readJob()).contactless_signature_link).toContain(link);
    expect((await server.anonymous.get(link)).body.data).toEqual({
      sender: { name: 'Test Couriers', logo_url: null, colour: null },
      type: 'Delivery',
      do_number: job.do_number,
      items: [{ description: 'BOX-1', quantity: null }],
      statement: 'All is well.',
    });

    expect((await Promise.all([sign(link), sign(link)])).sort()).toEqual([204, 404]);
    expect((await onPhone()).requests).toMatchObject([{ job_id: job.id, url: null, signature: SIGNATURE }]);
    const signed = await readJob();
    expect(signed).toMatchObject({ status: 'dispatched', contactless_signature_link: null });
    expect(signed.milestones.at(-1)).toMatchObject({ event: 'signed', user_name: 'The recipient' });
  });

  it('has a link that lasts 30 minutes, while the job is open on the van that asked', async () => {
    const { organisation, phone, job, newLink } = await setUp();
    const opens = async (link: string) => (await server.anonymous.get(link)).status === 200;
    const assign = (assign_to: string) => organisation.api.put(`/jobs/${job.id}`, { data: { assign_to } });
    const first = await newLink();
    server.passSeconds(25 * 60);
    expect(await opens(first)).toBe(true);
    server.passSeconds(5 * 60);
    expect(await opens(first)).toBe(false);

    const second = await newLink();
    await addVehicle(organisation.api, 'Van 2');
    await assign('Van 2');
    expect(await opens(second)).toBe(false);
    await assign('Van 1');
    expect(await opens(second)).toBe(true);
    await phone.send([phone.action('complete', job.id)]);
    expect(await sign(second)).toBe(404);
  });

  it('is not used again for a job that the office reopens', async () => {
    const { organisation, phone, job, onPhone, newLink } = await setUp();
    await sign(await newLink());
    await phone.send([phone.action('complete', job.id)]);
    server.passSeconds(60);
    expect(
      (await organisation.api.post(`/jobs/${job.id}/reopen`, { data: { reason: 'Wrong door' } })).status,
    ).toBe(200);
    expect((await onPhone()).requests).toEqual([]);
    expect(await sign(await newLink())).toBe(204);
  });

  it('refuses what is no signature, and keeps the link', async () => {
    const link = await (await setUp()).newLink();
    const point = { x: 1, y: 1, time: 1 };
    const bad = [
      { name: ' ' },
      { strokes: [] },
      { strokes: [[{ ...point, x: 401 }]] },
      { strokes: [Array(5001).fill(point)] },
    ];
    for (const changes of bad) expect(await sign(link, changes)).toBe(422);
    expect(await sign(link)).toBe(204);
  });

  it('is offered as the settings say', async () => {
    const { onPhone, ask } = await setUp({ by_email: false, by_sms: true }, { type: 'Collection' });
    expect(await onPhone()).toEqual({ types: ['Delivery'], channels: ['sms'], requests: [] });
    expect((await ask()).status).toBe(409);

    const bare = await setUp({ show_items: false });
    expect((await server.anonymous.get(await bare.newLink())).body.data.items).toEqual([]);
    expect((await bare.ask('sms')).body.message).toBe('Your office has switched this off.');
    expect((await bare.ask('email')).body.message).toMatch(/no email address/);
  });

  it('has its link sent at most three times', async () => {
    const { organisation, ask } = await setUp({}, { notify_email: 'ada@example.com' });
    for (const status of [200, 200, 200, 409]) expect((await ask('email')).status).toBe(status);
    const queued = await organisation.inTenant(({ db }) =>
      db.selectFrom('messages').select('address').where('name', '=', 'Sign for your delivery').execute(),
    );
    expect(queued).toEqual(Array(3).fill({ address: 'ada@example.com' }));
  });
});
