import { describe, expect, it } from 'vitest';
import { addJob, addVehicle } from '../../testing/job-factory';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer();

async function organisationWithJob(fields = {}) {
  const organisation = await server.newOrganisation();
  const { api } = organisation;
  const vans = [await addVehicle(api, 'Van 1'), await addVehicle(api, 'Van 2')];
  // With a pin, so that geocoding changes nothing behind a test's back.
  const job = await addJob(api, { address_lat: 47.1, address_lng: 9.5, ...fields });
  const put = (data, headers?) => api.put(`/jobs/${job.id}`, { data }, headers);
  const read = async (id = job.id) => (await api.get(`/jobs/${id}`)).body.data;
  return { ...organisation, vans, job, put, read };
}

describe('updating a job', () => {
  it('changes only the fields sent, and records who changed which', async () => {
    const { put } = await organisationWithJob({ zone: 'North', city: 'Vaduz', items: [{ sku: 'A' }] });
    const { data } = (await put({ zone: null, weight: 4 })).body;
    expect(data).toMatchObject({ zone: null, weight: 4, city: 'Vaduz', items: [{ sku: 'A' }], version: 2 });
    expect(data.milestones[1]).toMatchObject({
      event: 'updated',
      changed_fields: ['zone', 'weight'],
      user_name: 'Test Owner',
    });
  });

  it('takes the whole job sent back as no change', async () => {
    const { job, put } = await organisationWithJob({
      assign_to: 'Van 1',
      weight: '1.10',
      tags: ['a'],
      items: [{ sku: 'A', quantity: 2 }],
    });
    expect((await put(job)).body.data).toEqual(job);
  });

  it.each([{ assign_to: 'Van 2' }, { date: '2027-03-09' }])(
    'drops a sequence and an ETA that are only sent back with %o',
    async (change) => {
      const { job, put } = await organisationWithJob({
        assign_to: 'Van 1',
        job_sequence: 3,
        eta_time: '10:00',
      });
      expect((await put({ ...job, ...change })).body.data).toMatchObject({
        ...change,
        job_sequence: null,
        eta_time: null,
      });
    },
  );

  it("keeps an item's id and other fields when it is sent with its id", async () => {
    const { job, put } = await organisationWithJob({
      items: [{ sku: 'A', batch_number: '007' }, { sku: 'B' }],
    });
    const { id } = job.items[0];
    const { data } = (await put({ items: [{ sku: 'C' }, { id, quantity: 5 }] })).body;
    expect(data.items).toMatchObject([{ sku: 'C' }, { id, sku: 'A', batch_number: '007', quantity: 5 }]);
    expect((await put({ items: [{ id, sku: '' }] })).body.errors).toMatchObject([{ field: 'items.0.sku' }]);
  });

  it('conflicts only over a field that someone changed after the version seen', async () => {
    const { job, put, read } = await organisationWithJob();
    const seen = { 'if-match': `"${job.version}"` };
    await put({ address: '2 Other Street' });
    expect((await put({ zone: 'South' }, seen)).status).toBe(200);

    const { status, body } = await put({ address: '3 Third Street', city: 'Vaduz' }, seen);
    expect(status).toBe(409);
    expect(body.errors).toEqual([
      {
        field: 'address',
        codes: ['conflict'],
        message: 'Test Owner changed Address while you were editing.',
      },
    ]);
    expect(await read()).toMatchObject({ address: '2 Other Street', city: null });
  });

  it("refuses another job's number, and then changes nothing else", async () => {
    const { api, put, read, job } = await organisationWithJob();
    const { do_number } = await addJob(api);
    expect((await put({ do_number, zone: 'North' })).body.errors[0].codes).toEqual(['is already taken']);
    expect(await read()).toEqual(job);
  });
});

describe("a job's status", () => {
  it('follows the table', async () => {
    const { put } = await organisationWithJob({ status: 'info_recv' });
    expect((await put({ status: 'completed' })).body.message).toBe(
      'A job that is Info Received cannot become Completed.',
    );
    expect((await put({ status: 'on_hold' })).body.data.available_statuses).toEqual([
      'info_recv',
      'cancelled',
      'return',
    ]);
    expect((await put({ status: 'cancelled' })).body.data).toMatchObject({
      status_editable: false,
      cancelled_at: expect.any(String),
    });
    expect((await put({ zone: 'North' })).body.errors[0].codes).toEqual(['uneditable']);
  });

  it('needs a reason to fail', async () => {
    const { put } = await organisationWithJob();
    expect((await put({ status: 'failed' })).body.errors).toMatchObject([{ field: 'reason' }]);
    expect((await put({ status: 'failed', reason: 'Closed' })).body.data).toMatchObject({
      reason: 'Closed',
      pod_at: expect.any(String),
    });
  });

  it('has a van heading to one job at a time, and going back when reassigned', async () => {
    const { api, put, read } = await organisationWithJob({ assign_to: 'Van 1', job_sequence: 3 });
    const second = await addJob(api, { assign_to: 'Van 1' });
    await put({ status: 'head_to_delivery' });
    await api.put(`/jobs/${second.id}`, { data: { status: 'head_to_delivery' } });
    expect([(await read()).status, (await read(second.id)).status]).toEqual([
      'dispatched',
      'head_to_delivery',
    ]);

    await put({ status: 'head_to_delivery' });
    expect((await put({ assign_to: 'van 2' })).body.data).toMatchObject({
      status: 'dispatched',
      assign_to: 'Van 2',
      job_sequence: null,
    });
  });

  it('turns the van back when the job moves to another day', async () => {
    const { put } = await organisationWithJob({ assign_to: 'Van 1' });
    await put({ status: 'head_to_delivery' });
    expect((await put({ date: '2027-03-09' })).body.data).toMatchObject({
      status: 'dispatched',
      assign_to: 'Van 1',
    });
  });

  it('once finished is read-only without the manual POD permission, and never deleted', async () => {
    const { api, job, put, addMember } = await organisationWithJob();
    const manager = await addMember({ role: 'manager' });
    expect((await manager.api.put(`/jobs/${job.id}`, { data: { status: 'completed' } })).status).toBe(403);
    await put({ status: 'completed' });
    expect(
      (await manager.api.put(`/jobs/${job.id}`, { data: { zone: 'North' } })).body.errors[0].codes,
    ).toEqual(['uneditable']);
    expect((await put({ zone: 'North' })).status).toBe(200);
    expect(await api.delete(`/jobs/${job.id}`)).toMatchObject({
      status: 403,
      body: { errors: [{ codes: ['undeletable'] }] },
    });
  });
});
