import { describe, expect, it, vi } from 'vitest';
import { addJob, addVehicle, TEST_DATE } from '../../testing/job-factory';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer();

const names = (vehicles: { name: string }[]) => vehicles.map(({ name }) => name);

async function newPhone(): Promise<string> {
  return (await server.anonymous.post('/driver/devices')).body.data.kerbside_id;
}

describe('adding a vehicle', () => {
  it('stores its fields, giving a local number the country code', async () => {
    const { api } = await server.newOrganisation({ country: 'GB' });
    const data = {
      name: ' Van 1 ',
      mobile_number: '07700 900123',
      capacity_kg: '600.5',
      zones: ['North'],
      colour: 'red',
    };
    const { id } = (await api.post('/vehicles', { data })).body.data;

    expect((await api.get(`/vehicles/${id}`)).body.data).toMatchObject({
      name: 'Van 1',
      mobile_number: '+447700900123',
      capacity_kg: 600.5,
      zones: ['North'],
      kerbside_id: null,
      status: 'disconnected',
      lat: null,
    });
  });

  it('names each field that is wrong', async () => {
    const { api } = await server.newOrganisation();
    const { status, body } = await api.post('/vehicles', { data: { capacity_kg: 'heavy' } });

    expect(status).toBe(422);
    expect(body.errors).toMatchObject([
      { field: 'name', codes: ['cannot be blank'], message: 'Name / Vehicle No. cannot be blank.' },
      { field: 'capacity_kg', codes: ['not_a_number'] },
    ]);
  });

  it('gives a name to only one of two callers, in whatever case', async () => {
    const { api } = await server.newOrganisation();
    const replies = await Promise.all(
      ['Van 1', 'VAN 1'].map((name) => api.post('/vehicles', { data: { name } })),
    );

    expect(replies.map(({ status }) => status).sort()).toEqual([201, 422]);
    expect(replies.flatMap(({ body }) => body.errors ?? [])).toMatchObject([
      { field: 'name', codes: ['is already taken'] },
    ]);
  });

  it("stops at the plan's limit, however many ask at once", async () => {
    const { api } = await server.newOrganisation({ plan: 'trial' });
    const replies = await Promise.all(
      [...'ABCDEFGH'].map((name) => api.post('/vehicles', { data: { name } })),
    );

    expect((await api.get('/vehicles')).body.total_count).toBe(3);
    expect(replies.find(({ status }) => status !== 201)?.body).toMatchObject({
      code: 'plan_limit_reached',
      message: expect.stringContaining('Exceeded Credit Limit'),
    });
  });

  it.each(['kerbside_id', 'detrack_id'])('pairs the phone that %s names', async (field) => {
    const { api } = await server.newOrganisation();
    const phone = await newPhone();
    const { body } = await api.post('/vehicles', { data: { name: 'Van 1', [field]: phone.toLowerCase() } });

    expect(body.data).toMatchObject({ kerbside_id: phone, paired_at: expect.any(String) });
  });

  it('makes nothing when the phone is unknown', async () => {
    const { api } = await server.newOrganisation();
    const { body } = await api.post('/vehicles', { data: { name: 'Van 1', kerbside_id: '2222-2222' } });

    expect(body.errors).toMatchObject([
      { field: 'kerbside_id', message: expect.stringContaining('not found') },
    ]);
    expect((await api.get('/vehicles')).body.total_count).toBe(0);
  });
});

describe('listing vehicles', () => {
  it('pages through them with numbers in their natural order', async () => {
    const { api } = await server.newOrganisation();
    for (const name of ['Van 10', 'van 2', 'Bike', 'Van 1']) await addVehicle(api, name);
    const first = (await api.get('/vehicles?sort=name&limit=3')).body;

    expect(names(first.data)).toEqual(['Bike', 'Van 1', 'van 2']);
    expect(names((await api.get(first.links.next)).body.data)).toEqual(['Van 10']);
  });

  it('completes a name, taking wildcards as text', async () => {
    const { api } = await server.newOrganisation();
    const { id } = await addVehicle(api, '100% Electric');
    await addVehicle(api, '100 Diesel');

    expect((await api.get('/vehicles/autocomplete?query=0%25 e')).body.data).toEqual([
      { id, name: '100% Electric' },
    ]);
  });

  it("shows a day's progress and the next stop, within the caller's groups", async () => {
    const { api, addGroup, addMember } = await server.newOrganisation();
    const { id, name } = await addVehicle(api);
    const group_id = await addGroup('Bakery');
    for (const status of ['completed', 'cancelled', 'head_to_delivery']) {
      const job = await addJob(api, { do_number: status, assign_to: name });
      await api.put(`/jobs/${job.id}`, { data: { status } });
    }
    await addJob(api, { assign_to: name, group_id });
    await addJob(api, { assign_to: name, date: '2027-03-05' });
    const member = await addMember({ role: 'dispatcher', group_ids: [group_id] });
    const path = `/vehicles/${id}?date=${TEST_DATE}`;

    expect((await api.get(path)).body.data).toMatchObject({
      progress: { total: 3, finished: 1 },
      heading_to: 'head_to_delivery',
      heading_to_address: '1 Test Street',
    });
    expect((await member.api.get(path)).body.data).toMatchObject({
      progress: { total: 1, finished: 0 },
      heading_to: null,
    });
  });
});

describe('changing a vehicle', () => {
  it('takes a whole vehicle back without disturbing its phone', async () => {
    const { api } = await server.newOrganisation();
    const vehicle = (await api.post('/vehicles', { data: { name: 'Van 1', kerbside_id: await newPhone() } }))
      .body.data;
    const { body } = await api.put(`/vehicles/${vehicle.id}`, { data: { ...vehicle, capacity_units: 40 } });

    expect(body.data).toEqual({ ...vehicle, capacity_units: 40 });
  });

  it('shows its new name on its jobs, live', async () => {
    const { api, listen } = await server.newOrganisation();
    const vehicle = await addVehicle(api);
    const job = await addJob(api, { assign_to: vehicle.name });
    const live = await listen();
    await api.put(`/vehicles/${vehicle.id}`, { data: { name: 'Blue van' } });

    await live.heard({ tag: 'Job', ids: [job.id] });
    expect((await api.get(`/jobs/${job.id}`)).body.data.assign_to).toBe('Blue van');
  });

  it("refuses another vehicle's name", async () => {
    const { api } = await server.newOrganisation();
    await addVehicle(api, 'Van 1');
    const { id } = await addVehicle(api, 'Van 2');

    expect((await api.put(`/vehicles/${id}`, { data: { name: 'van 1' } })).body.errors).toMatchObject([
      { field: 'name' },
    ]);
  });

  it("cannot reach another organisation's", async () => {
    const { id } = await addVehicle((await server.newOrganisation()).api);
    const { api } = await server.newOrganisation();
    const path = `/vehicles/${id}`;
    const replies = [
      await api.get(path),
      await api.put(path, { data: { name: 'Mine' } }),
      await api.delete(path),
    ];

    expect(replies.map(({ status }) => status)).toEqual([404, 404, 404]);
  });
});

describe('deleting a vehicle', () => {
  it("unassigns its open jobs, even outside the caller's groups, and keeps the finished ones", async () => {
    const { api, addGroup, addMember } = await server.newOrganisation();
    const { id, name } = await addVehicle(api);
    const [done, underWay] = [await addJob(api, { assign_to: name }), await addJob(api, { assign_to: name })];
    await api.put(`/jobs/${done.id}`, { data: { status: 'completed' } });
    await api.put(`/jobs/${underWay.id}`, { data: { status: 'head_to_delivery' } });
    const manager = await addMember({
      role: 'manager',
      grants: { 'vehicles.delete': true },
      group_ids: [await addGroup('Bakery')],
    });

    expect((await manager.api.delete(`/vehicles/${id}`)).status).toBe(204);
    const freed = (await api.get(`/jobs/${underWay.id}`)).body.data;
    expect(freed).toMatchObject({ assign_to: null, status: 'dispatched' });
    expect(freed.milestones.at(-1)).toMatchObject({ event: 'unassigned', user_name: 'Test manager' });
    expect((await api.get(`/jobs/${done.id}`)).body.data.assign_to).toBe(name);
    expect((await api.get(`/vehicles/${id}`)).status).toBe(404);
  });

  it('frees its name and its place in the plan', async () => {
    const { api } = await server.newOrganisation({ plan: 'free' });
    await api.delete(`/vehicles/${(await addVehicle(api, 'Van 1')).id}`);

    expect((await api.post('/vehicles', { data: { name: 'Van 1' } })).status).toBe(201);
  });

  it('cuts off its phone', async () => {
    const { api } = await server.newOrganisation();
    const { kerbside_id, secret } = (await server.anonymous.post('/driver/devices')).body.data;
    const { id } = (await api.post('/vehicles', { data: { name: 'Van 1', kerbside_id } })).body.data;
    const askForDay = async () =>
      (await server.anonymous.get('/driver/day', { authorization: `Bearer ${secret}` })).status;
    expect(await askForDay()).toBe(200);

    await api.delete(`/vehicles/${id}`);
    expect(await askForDay()).toBe(401);
  });
});

describe("a vehicle's groups", () => {
  async function setUp() {
    const organisation = await server.newOrganisation();
    const [own, other] = [await organisation.addGroup('Own'), await organisation.addGroup('Other')];
    const add = async (name: string, data = {}) =>
      (await organisation.api.post('/vehicles', { data: { name, ...data } })).body.data.id;
    const manager = await organisation.addMember({
      role: 'manager',
      group_ids: [own],
      grants: { 'vehicles.update': true },
    });
    return { ...organisation, own, other, add, manager };
  }
  const namesIn = ({ body }: { body: { data: { name: string }[] } }) => body.data.map(({ name }) => name);

  it('decide who sees it and who can give it work', async () => {
    const { api, addGroup, addMember, own, add, manager } = await setUp();
    const contractorId = await addGroup('Carrier', 'contractor_groups');
    await add('Ours', { groups: [{ name: 'own' }], contractor_group_id: contractorId });
    await add('Shared');
    const theirs = await add('Theirs', { groups: [{ name: 'Other' }] });
    const contractor = await addMember({ role: 'dispatcher', contractor_group_ids: [contractorId] });
    const job = await addJob(api, { group_id: own });

    expect(namesIn(await manager.api.get('/vehicles'))).toEqual(['Ours', 'Shared']);
    expect(namesIn(await contractor.api.get('/vehicles/autocomplete'))).toEqual(['Ours']);
    expect((await manager.api.get(`/vehicles/${theirs}/route_log?date=2027-03-04`)).status).toBe(404);
    expect((await manager.api.put(`/jobs/${job.id}`, { data: { assign_to: 'Theirs' } })).status).toBe(422);
  });

  it('keep those that an editor cannot see', async () => {
    const { api, own, other, add, manager } = await setUp();
    const id = await add('Both', { groups: [{ id: own }, { id: other }] });
    const save = (groups: object[]) => manager.api.put(`/vehicles/${id}`, { data: { groups } });

    expect((await save([{ id: own }])).body.data.groups).toEqual([{ id: own, name: 'Own' }]);
    expect((await save([])).body.message).toMatch(/could no longer see/);
    expect((await api.get(`/vehicles/${id}`)).body.data.groups).toHaveLength(2);
  });

  it('and its zones bring it new jobs, when it alone is active there and the setting is on', async () => {
    const { api, other, add } = await setUp();
    await add('North', { zones: ['N', 'Middle'] });
    await add('South', { zones: ['Middle'] });
    await add('Resting', { zones: ['N'], disabled: true });
    await add('Theirs', { zones: ['N'], groups: [{ id: other }] });
    await api.put('/settings/vehicle', { data: { assign_by_zone: true } });
    const [shared, north] = [await addJob(api, { zone: 'Middle' }), await addJob(api, { zone: 'n' })];
    const vehicleOf = async ({ id }: { id: string }) => (await api.get(`/jobs/${id}`)).body.data.assign_to;

    await vi.waitFor(async () => expect(await vehicleOf(north)).toBe('North'), 30_000);
    expect(await vehicleOf(shared)).toBeNull();
    expect(namesIn(await api.get('/vehicles/autocomplete'))).not.toContain('Resting');
    expect((await api.put(`/jobs/${shared.id}`, { data: { assign_to: 'Resting' } })).status).toBe(422);
  });
});
