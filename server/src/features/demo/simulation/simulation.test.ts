import { Socket } from 'node:net';
import { DEFAULT_POD_SETTINGS, POD_STEPS } from '@kerbside/domain/driver/pod-settings';
import { toTrack } from '@kerbside/domain/positions/track';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createApp } from '../../../app';
import type { Feature } from '../../../platform/feature';
import { useTestServer } from '../../../testing/test-server';
import { newPhone } from '../../driver/testing/test-phone';
import { features } from '../../features';
import { demo as demoFeature } from '../demo';
import { type Demo, openDemo } from '../testing/open-demo';
import { takeTurn } from './take-turn';

const simulations: (Promise<void> | undefined)[] = [];
const observedDemo: Feature = {
  ...demoFeature,
  async whileWatched(watch) {
    simulations.push(demoFeature.whileWatched?.(watch));
    await simulations.at(-1);
  },
};
const server = useTestServer({
  features: features.map((feature) => (feature === demoFeature ? observedDemo : feature)),
});

/** A server that has never seen the demo, as after a restart. Its function takes one turn. */
async function anotherProcess({ id }: Demo) {
  const app = await createApp(server.services, features);
  onTestFinished(() => app.close());
  return () => takeTurn({ app, services: server.services, organisationId: id });
}

async function findVan({ api }: Demo, name: string): Promise<string> {
  return (await api.get('/vehicles')).body.data.find((van: { name: string }) => van.name === name).id;
}

function readFixes({ inTenant }: Demo, vehicleId: string) {
  return inTenant(({ db }) =>
    db
      .selectFrom('positions')
      .select(['lat', 'lng', 'tracked_at as trackedAt'])
      .where('vehicle_id', '=', vehicleId)
      .orderBy('tracked_at', 'desc')
      .execute(),
  );
}

describe('simulated drivers', () => {
  it('work only while someone is watching', async () => {
    const demo = await openDemo(server);
    expect(simulations).toHaveLength(0);

    const tabs = [await demo.listen(), await demo.listen()];
    tabs[0]?.close();
    await tabs[1]?.heard({ type: 'positions' });
    expect(simulations).toHaveLength(1);

    tabs[1]?.close();
    await expect(simulations[0]).resolves.toBeUndefined();
  });

  it("drive to the visitor's job in believable steps and get it signed for, calling nobody outside", async () => {
    const connect = vi.spyOn(Socket.prototype, 'connect');
    onTestFinished(() => connect.mockRestore());
    const demo = await openDemo(server);
    const [turn, van] = [await anotherProcess(demo), await findVan(demo, 'Van 1')];
    const [start] = await readFixes(demo, van);
    const [job] = (await demo.api.get('/jobs?vehicle_id=none&status=dispatched&sort=date&limit=1')).body.data;
    const door = { lat: Number(start?.lat) + 0.003, lng: Number(start?.lng) + 0.003 };
    await demo.api.put(`/jobs/${job.id}`, { data: { address_lat: door.lat, address_lng: door.lng } });
    await demo.api.post('/jobs/assign', { data: { ids: [job.id], vehicle_id: van } });
    // Whatever the visitor makes mandatory, the drivers do.
    const steps = Object.fromEntries(POD_STEPS.map((step) => [step, 'required']));
    const strict = { ...DEFAULT_POD_SETTINGS, ...steps, pin: true, min_photos: 2 };
    await demo.api.put('/settings/job', { data: { pod: { Delivery: strict, Collection: strict } } });
    await demo.api.put('/settings/check_in', { data: { enabled: true } });

    const statuses: string[] = [];
    while (statuses.at(-1) !== 'completed' && statuses.length < 15) {
      server.passSeconds(15);
      await turn();
      statuses.push((await demo.api.get(`/jobs/${job.id}`)).body.data.status);
    }
    expect([...new Set(statuses)]).toEqual(['head_to_delivery', 'completed']);

    const [proof] = (await demo.api.get(`/jobs/${job.id}/proofs`)).body.data;
    expect(proof).toMatchObject({
      recorded_by: 'Van 1',
      warnings: [],
      is_pin_confirmed: true,
      lat: expect.closeTo(door.lat, 5),
      lng: expect.closeTo(door.lng, 5),
    });
    expect((await server.anonymous.get(proof.signature.url)).status).toBe(200);
    const fixes = await readFixes(demo, van);
    expect(toTrack(fixes)).toHaveLength(fixes.length);

    const hosts = connect.mock.calls.map((call) => {
      const [options, host] = call.flat();
      return Object(options).host ?? host;
    });
    expect(hosts.filter((host) => !['127.0.0.1', 'localhost'].includes(host))).toEqual([]);
  });

  it('take each turn once, however many processes try, and leave a van to a real phone', async () => {
    const demo = await openDemo(server);
    const processes = [await anotherProcess(demo), await anotherProcess(demo)];
    const [taken, other] = [await findVan(demo, 'Van 1'), await findVan(demo, 'Van 2')];
    const phone = await newPhone(server);
    await phone.redeem((await demo.api.post(`/vehicles/${taken}/pairing_code`)).body.data.url);

    const countFixes = async () => [
      (await readFixes(demo, other)).length,
      (await readFixes(demo, taken)).length,
    ];
    const [otherBefore, takenBefore] = await countFixes();
    server.passSeconds(15);
    await Promise.all(processes.map((turn) => turn()));

    expect(await countFixes()).toEqual([otherBefore + 1, takenBefore]);
    expect((await phone.api.get('/driver/day')).body.data.vehicle.name).toBe('Van 1');
  });
});
