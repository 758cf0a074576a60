import { randomUUID } from 'node:crypto';
import { ablyOptionsFor } from '@kerbside/domain/live/ably-options';
import type { LiveEvent, LivePosition } from '@kerbside/domain/live/live-messages';
import { startAblyStandIn } from '@kerbside/tooling/ably-stand-in';
import { Realtime } from 'ably';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { signTokenRequest } from '../../integrations/ably/ably-api';
import { audiences } from '../../platform/live/audiences';
import type { ApiClient } from '../../testing/api-client';
import { addJob } from '../../testing/job-factory';
import { type TestOrganisation, useTestServer } from '../../testing/test-server';
import { announceRights } from '../credentials/members';
import { recordPositions } from '../positions/record-positions';

const ably = await startAblyStandIn();
afterAll(ably.stop);
const server = useTestServer({ settings: ably.settings });

type Member = Awaited<ReturnType<TestOrganisation['addMember']>>;
const eventually = (check: () => unknown) => vi.waitFor(check, 20_000);

async function connectToAbly(api: ApiClient) {
  const requestToken = async () => (await api.get('/profile/ably_auth/')).body;
  const client = new Realtime({
    ...ablyOptionsFor(ably.settings.ABLY_URL),
    logLevel: 0,
    authCallback: (_params, answer) =>
      requestToken().then((request) => (request.mac ? answer(null, request) : answer('Refused', null))),
  });
  onTestFinished(() => client.close());
  const events: LiveEvent[] = [];
  const channels = Object.keys(JSON.parse((await requestToken()).capability)).map((name) =>
    client.channels.get(name),
  );
  await Promise.all(channels.map((channel) => channel.subscribe(({ data }) => events.push(...data))));
  return { client, channels, events };
}

const positionsIn = (events: object[]) =>
  (events as LiveEvent[]).flatMap((event) => (event.type === 'positions' ? event.positions : []));

function fleetAt(vehicleIds: string[], second: number): LivePosition[] {
  const tracked_at = new Date(Date.UTC(2027, 2, 4, 9, 0, second)).toISOString();
  return vehicleIds.map((vehicle_id) => ({
    vehicle_id,
    lat: -47.123456789012,
    lng: -109.123456789012,
    heading: 123.45,
    speed: second,
    tracked_at,
  }));
}

describe.each([
  ['the built-in socket', (member: Member) => member.listen()],
  ['Ably', (member: Member) => connectToAbly(member.api)],
])('live updates over %s', (_name, listen) => {
  async function setUp() {
    const organisation = await server.newOrganisation();
    const [own, other] = [await organisation.addGroup('Own'), await organisation.addGroup('Other')];
    const { events } = await listen(await organisation.addMember({ role: 'manager', group_ids: [own] }));
    const heard = (event: object) => eventually(() => expect(events).toContainEqual(event));
    return { ...organisation, own, other, events, heard };
  }

  it("names changed jobs by id alone, and none of another group's or organisation's", async () => {
    const { api, own, other, events, heard } = await setUp();
    await addJob(api, { group_id: other });
    await addJob((await server.newOrganisation()).api);
    const { id } = await addJob(api, { group_id: own });
    await heard({ type: 'changed', tag: 'Job', ids: [id] });

    expect(
      events.filter((event) => 'tag' in event && event.tag === 'Job').flatMap((event) => Object(event).ids),
    ).toSatisfy((ids: string[]) => ids.every((one) => one === id));
  });

  it("carries the positions of the user's and the shared vehicles, and no others", async () => {
    const { api, inTenant, own, other, events } = await setUp();
    const ids: string[] = [];
    for (const groups of [[{ id: other }], [{ id: own }], []])
      ids.push((await api.post('/vehicles', { data: { name: randomUUID(), groups } })).body.data.id);
    for (const vehicleId of ids)
      await inTenant((tx) =>
        recordPositions(tx, [{ id: randomUUID(), vehicleId, lat: 50, lng: 10, trackedAt: tx.now }]),
      );

    await eventually(() =>
      expect(
        positionsIn(events)
          .map(({ vehicle_id }) => vehicle_id)
          .sort(),
      ).toEqual(ids.slice(1)),
    );
    expect(JSON.stringify(events)).not.toContain(ids[0]);
  });

  it('carries a whole fleet of 1,000', async () => {
    const { inTenant, events } = await setUp();
    const fleet = fleetAt(
      Array.from({ length: 1000 }, () => randomUUID()),
      1,
    );
    await inTenant(async (tx) => tx.announcePositions(audiences.vehicles('shared', null), fleet));

    await eventually(() => expect(positionsIn(events)).toEqual(fleet));
  });

  it('says nothing of a transaction that fails', async () => {
    const { inTenant, events, heard } = await setUp();
    const failing = inTenant(async (tx) => {
      tx.announce(audiences.members(), 'Import');
      throw new Error('No');
    });
    await expect(failing).rejects.toThrow('No');
    await inTenant(async (tx) => tx.announce(audiences.members(), 'Geofence'));
    await heard({ type: 'changed', tag: 'Geofence' });

    expect(events).toHaveLength(1);
  });
});

describe('the built-in socket', () => {
  it('gives a client that has stalled the newest position, not the backlog', async () => {
    const { inTenant, listen } = await server.newOrganisation();
    const [slow, quick] = [await listen(), await listen()];
    const van = [randomUUID()];
    const speeds = ({ events }: typeof slow) => positionsIn(events).map(({ speed }) => speed);
    slow.socket.pause();
    for (let second = 1; second <= 20; second++)
      await inTenant(async (tx) => tx.announcePositions(audiences.members(), fleetAt(van, second)));
    await eventually(() => expect(speeds(quick)).toContain(20));
    slow.socket.resume();

    await eventually(() => expect(speeds(slow)).toEqual([1, 20]));
  });
});

describe('Ably', () => {
  it('is signed as its own SDK signs', () => {
    const terms = {
      clientId: 'u1',
      channels: ['org:1:*'],
      now: new Date(1_700_000_000_000),
      nonce: '0123456789abcdef',
      ttl: 3_600_000,
    };

    expect(signTokenRequest({ keyName: 'app.key', secret: 'secret', url: '' }, terms).mac).toBe(
      '2Hoj7pYaXB5YpKU37VQMAqjom7j5XO53kRdLf3hE5GY=',
    );
  });

  it('is named in the profile, and its tokens only subscribe, to named channels', async () => {
    const { api, id } = await server.newOrganisation();
    expect((await api.get('/profile')).body.data.live_transport).toBe('ably');
    const capability = JSON.parse((await api.get('/profile/ably_auth/')).body.capability);
    expect(new Set(Object.values(capability).flat())).toEqual(new Set(['subscribe']));
    expect(
      Object.keys(capability).filter((channel) => channel.includes('*') || !channel.startsWith(id)),
    ).toEqual([]);

    const { client, channels } = await connectToAbly(api);
    await expect(channels[0]?.publish('events', [])).rejects.toMatchObject({ code: 40160 });
    await expect(client.channels.get(`${randomUUID()}:members`).attach()).rejects.toMatchObject({
      code: 40160,
    });
  });

  it('leaves on the socket a user whose vans would pass its 50 messages a second', async () => {
    const { addGroup, addMember } = await server.newOrganisation();
    const groupIds = await Promise.all(Array.from({ length: 10 }, (_, index) => addGroup(`Group ${index}`)));
    async function transportOf(group_ids: string[]) {
      const { api } = await addMember({ role: 'manager', group_ids });
      return (await api.get('/profile')).body.data.live_transport;
    }

    expect([await transportOf(groupIds.slice(1)), await transportOf(groupIds)]).toEqual([
      'ably',
      'websocket',
    ]);
  });

  it("is sent nothing of customers' links, and what it missed once it is back", async () => {
    const { api, inTenant } = await server.newOrganisation();
    const { events } = await connectToAbly(api);
    ably.isDown = true;
    await inTenant(async (tx) => {
      tx.announce(audiences.tracking('secret-token'), 'Tracking');
      tx.announce(audiences.members(), 'Geofence');
    });
    await eventually(() => expect(ably.refusedCalls).toBeGreaterThan(0));
    ably.isDown = false;

    await eventually(() => expect(events).toEqual([{ type: 'changed', tag: 'Geofence' }]));
    expect(JSON.stringify(ably.published)).not.toContain('secret-token');
  });

  it('cuts off a user who has been removed', async () => {
    const { inTenant, addMember } = await server.newOrganisation();
    const member = await addMember({ role: 'dispatcher' });
    const { client } = await connectToAbly(member.api);
    await inTenant(async (tx) => {
      await tx.db.deleteFrom('memberships').where('user_id', '=', member.id).execute();
      announceRights(tx, member.id);
    });

    await eventually(() => expect(client.connection.errorReason?.code).toBe(80019));
  });
});
