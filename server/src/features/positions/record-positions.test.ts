import { randomUUID } from 'node:crypto';
import { describe, expect, it, vi } from 'vitest';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { audiences } from '../../platform/live/audiences';
import { addJob, addVehicle } from '../../testing/job-factory';
import { useTestServer } from '../../testing/test-server';
import type { Fix } from './fix';
import { recordPositions } from './record-positions';

const server = useTestServer();

const at = (time: string) => new Date(`2027-03-04T${time}Z`);
const fix = (time: string, lat: number, rest: Partial<Fix> = {}): Fix => ({
  id: randomUUID(),
  lat,
  lng: 10,
  trackedAt: at(time),
  ...rest,
});

async function newVan(time: string) {
  server.setTime(at(time));
  const organisation = await server.newOrganisation();
  const { id, name } = await addVehicle(organisation.api);
  return {
    ...organisation,
    id,
    name,
    read: async () => (await organisation.api.get(`/vehicles/${id}`)).body.data,
    /** Answers who was sent a position. */
    report: (...fixes: Fix[]) =>
      organisation.inTenant(async (tx: TenantTransaction) => {
        const announced = vi.spyOn(tx, 'announcePositions');
        await recordPositions(tx, id, fixes);
        return announced.mock.calls.map(([audience]) => audience);
      }),
  };
}

describe('recording positions', () => {
  it('leaves the marker on the newest real fix, in whatever order they arrive', async () => {
    const van = await newVan('09:05');
    for (const next of [
      fix('09:00', 50),
      fix('09:04', 50.02),
      fix('09:02', 50.01),
      fix('09:05', 0, { lng: 0 }),
    ]) {
      await van.report(next);
    }

    expect(await van.read()).toMatchObject({ lat: 50.02, heading: 0, tracked_at: at('09:04').toISOString() });
  });

  it('keeps a fix that is sent twice once', async () => {
    const van = await newVan('09:05');
    const first = fix('09:00', 50);
    await Promise.all([van.report(first, first), van.report(first)]);

    expect(await van.report({ ...first, trackedAt: at('09:01') })).toEqual([]);
    expect(await van.inTenant((tx) => tx.db.selectFrom('positions').select('id').execute())).toEqual([
      { id: first.id },
    ]);
  });

  it('ignores an impossible jump and a fix from the future', async () => {
    const van = await newVan('09:05');
    await van.report(fix('09:00', 50));
    await van.report(fix('09:01', 55), fix('10:00', 50.01));

    expect((await van.read()).lat).toBe(50);
  });

  it('recovers from a wrong first fix once five later ones agree', async () => {
    const van = await newVan('09:05');
    await van.report(fix('09:00', 40));
    for (const minute of [1, 2, 3, 4, 5]) await van.report(fix(`09:0${minute}`, 50));

    expect((await van.read()).lat).toBe(50);
  });

  it('takes negative readings as unknown', async () => {
    const van = await newVan('09:00');
    await van.report(fix('09:00', 50, { speedKmh: -1, heading: -1, batteryPercent: 80 }));

    expect(await van.read()).toMatchObject({ speed: null, heading: null, battery: 80 });
  });

  it('shows the van as connected until its fix is old', async () => {
    const van = await newVan('09:00');
    await van.report(fix('09:00', 50));
    expect((await van.read()).status).toBe('connected');

    server.setTime(at('09:10'));
    expect((await van.read()).status).toBe('disconnected');
  });

  it('sends the office each new position live', async () => {
    const van = await newVan('09:00');
    const live = await van.listen();
    await van.report(fix('09:00', 50, { speedKmh: 31.5, heading: 90 }));

    await live.heard({
      positions: [
        {
          vehicle_id: van.id,
          lat: 50,
          lng: 10,
          heading: 90,
          speed: 31.5,
          tracked_at: at('09:00').toISOString(),
        },
      ],
    });
  });

  it('tells only the customer that the van is heading to, and not once it has stood for 15 minutes', async () => {
    const van = await newVan('09:00');
    const next = await addJob(van.api, { assign_to: van.name });
    await addJob(van.api, { assign_to: van.name });
    await van.api.put(`/jobs/${next.id}`, { data: { status: 'head_to_delivery' } });
    const both = [audiences.vehicles(), audiences.tracking(next.tracking_link.split('/').at(-1))];
    expect(await van.report(fix('09:00', 50))).toEqual(both);

    server.setTime(at('09:16'));
    expect(await van.report(fix('09:15', 50.0001))).toEqual([audiences.vehicles()]);
    expect(await van.report(fix('09:16', 50.005))).toEqual(both);
  });
});
