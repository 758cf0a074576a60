import { describe, expect, it } from 'vitest';
import { TEST_DATE } from '../../../testing/job-factory';
import { useTestServer } from '../../../testing/test-server';
import { pairedPhone } from '../../driver/testing/test-phone';
import { dataOf, kindsOf, north, ordersOf, planningDay, stopsOf } from '../testing/plan-day';

const server = useTestServer();
const newDay = async () => planningDay(await server.newOrganisation());

describe('sending a plan', () => {
  it('writes order and ETA without a driver, then with one, and releases the jobs to the phone', async () => {
    server.setTime(`${TEST_DATE}T06:00:00Z`);
    const day = await newDay();
    const phone = await pairedPhone(server, day);
    const settings = dataOf(await day.api.get('/settings/routing'));
    dataOf(await day.api.put('/settings/routing', { data: { ...settings, eta_adjustment_minutes: 10 } }));
    const waiting = { status: 'info_recv' };
    const [far, near] = [
      await day.job('Far', 6, { ...waiting, time_window: '09:00-10:00' }),
      await day.job('Near', 3, waiting),
    ];
    const onPhone = async () => dataOf(await phone.api.get('/driver/day')).stops;

    let { plan } = dataOf(
      await day.send(await day.byHand({ [phone.vehicleId]: [near, far] }), { mode: 'without_driver' }),
    );
    expect(await day.read(far)).toMatchObject({
      assign_to: null,
      run_number: 'Day 1',
      job_sequence: 2,
      eta_time: '09:10',
    });
    ({ plan } = dataOf(await day.send(plan)));
    expect(await day.read(far)).toMatchObject({ assign_to: 'Van 1', status: 'info_recv', job_sequence: 2 });
    expect(await onPhone()).toEqual([]);

    plan = dataOf(
      await day.save(plan, { routes: [{ vehicle_id: phone.vehicleId, stops: stopsOf(far, near) }] }),
    );
    expect(plan.routes[0]).toMatchObject({ sent: 'with_driver', is_edited: true });
    const dispatcher = await day.addMember({ role: 'dispatcher' });
    const release = { data: { version: plan.version, mode: 'release' } };
    ({ plan } = dataOf(await dispatcher.api.post(`/route_plans/${plan.id}/send`, release)));
    expect(plan).toMatchObject({ routes: [{ sent: 'release', is_edited: false }], job_changes: [] });
    expect(await onPhone()).toMatchObject([
      { do_number: 'Far', status: 'dispatched', sequence: 1, eta_time: '09:10' },
      { do_number: 'Near', sequence: 2, eta_time: '09:22' },
    ]);

    dataOf(await day.post(`/jobs/${far}/proofs`, { outcome: 'completed' }));
    for (const { body } of [
      await day.save(plan, { removed_job_ids: [near] }),
      await day.optimise(plan),
      await day.send(plan),
    ])
      expect(body.message).toMatch(/^A route holding completed jobs cannot be edited or replanned/);
    expect(dataOf(await day.save(plan, { name: 'Done' })).started_vehicle_ids).toEqual([phone.vehicleId]);
  });

  it('releases only what is Info Received, and says first what will stay off the phone', async () => {
    const day = await newDay();
    const van = await day.van('Van');
    const ids: string[] = [];
    for (const status of ['info_recv', 'in_transit', 'at_warehouse', 'dispatched'])
      ids.push(await day.job(status, 1, { status }));
    const plan = await day.byHand({ [van]: ids });
    expect((await day.send(plan, { mode: 'release' })).body.message).toMatch(/^2 jobs are In Transit or At/);
    const sent = dataOf(await day.send(plan, { mode: 'release', force: true }));
    expect(sent).toMatchObject({ done_count: 4, unreleased_count: 2 });
    expect(await Promise.all(ids.map(day.read))).toMatchObject([
      { status: 'dispatched', job_sequence: 1 },
      { status: 'in_transit', job_sequence: 2 },
      { status: 'at_warehouse', job_sequence: 3 },
      { status: 'dispatched', job_sequence: 4 },
    ]);
  });

  it('gives jobs their exceptions, which last until they are moved or sent again', async () => {
    const day = await newDay();
    const [vehicle_id] = [await day.van('Van'), await day.van('Other')];
    const [fine, late, moved, left] = [
      await day.job('Fine', 9),
      await day.job('Late', 1, { time_window: '08:00-08:10' }),
      await day.job('Moved', 1, { time_window: '08:00-08:10' }),
      await day.job('Left', 1),
    ];
    const exceptions = async () =>
      (await Promise.all([fine, late, moved, left].map(day.read))).map((job) => job.exceptions);
    const draft = await day.byHand({ [vehicle_id]: [fine, late, moved] });
    expect(await exceptions()).toEqual([[], [], [], []]);

    const { plan } = dataOf(await day.send(draft, { force: true }));
    const missed = ['Planned after its time window'];
    expect(await exceptions()).toEqual([[], missed, missed, ['Unplanned']]);

    dataOf(await day.api.put(`/jobs/${moved}`, { data: { assign_to: 'Other', job_sequence: 1 } }));
    const mended = { routes: [{ vehicle_id, stops: stopsOf(late, fine, left) }] };
    dataOf(await day.send(dataOf(await day.save(plan, mended)), { force: true }));
    expect(await exceptions()).toEqual([[], [], [], []]);
  });

  it('numbers a route after a job of its own that was finished before it was sent', async () => {
    const day = await newDay();
    const van = await day.van('Van');
    const [done, next] = [
      await day.job('Done', 2, { assign_to: 'Van', job_sequence: 1 }),
      await day.job('A', 1),
    ];
    const plan = await day.byHand({ [van]: [next, done] });
    dataOf(await day.post(`/jobs/${done}/proofs`, { outcome: 'completed' }));
    dataOf(await day.send(plan));
    expect([(await day.read(done)).job_sequence, (await day.read(next)).job_sequence]).toEqual([1, 2]);
  });

  it('reports the jobs that changed, finished or went meanwhile, and overwrites none of them', async () => {
    const day = await newDay();
    const [van] = [await day.van('Van'), await day.van('Other')];
    const ids: string[] = [];
    for (const number of ['Moved', 'Given', 'Finished', 'Deleted', 'Noted'])
      ids.push(await day.job(number, 1));
    const [moved = '', given = '', finished = '', deleted = '', noted = ''] = ids;
    const plan = await day.byHand({ [van]: ids });
    await day.api.put(`/jobs/${moved}`, { data: north(5) });
    await day.api.put(`/jobs/${given}`, { data: { assign_to: 'Other' } });
    await day.post(`/jobs/${finished}/proofs`, { outcome: 'completed' });
    await day.api.delete(`/jobs/${deleted}`);
    await day.api.put(`/jobs/${noted}`, { data: { instructions: 'Ring twice' } });
    const untouched = () =>
      Promise.all([moved, given, finished].map(async (id) => (await day.read(id)).version));
    const versions = await untouched();

    const sent = dataOf(await day.send(plan));
    expect(sent.done_count).toBe(1);
    expect(sent.refused).toMatchObject([
      { do_number: 'Moved', change: 'changed' },
      { do_number: 'Given', change: 'changed' },
      { do_number: 'Finished', change: 'finished' },
      { do_number: 'Deleted', change: 'deleted' },
    ]);
    expect(await untouched()).toEqual(versions);
    expect(await day.read(noted)).toMatchObject({ assign_to: 'Van', instructions: 'Ring twice' });

    const refreshed = dataOf(await day.save(sent.plan, { refresh_job_ids: ids }));
    expect([ordersOf(refreshed).Van, refreshed.job_changes]).toEqual([['Moved', 'Given', 'Noted'], []]);
    expect(kindsOf((await day.send(refreshed)).body)).toEqual(['reassigned']);
  });

  it('asks before it takes back a job that it had sent, and that has since gone to another driver', async () => {
    const day = await newDay();
    const [van] = [await day.van('Van'), await day.van('Spare')];
    const [kept, given] = [await day.job('Kept', 1), await day.job('Given', 2)];
    const { plan } = dataOf(await day.send(await day.byHand({ [van]: [kept, given] })));
    const listed = async () => dataOf(await day.api.get(`/route_plans?date=${TEST_DATE}`))[0].routes;
    expect(await listed()).toMatchObject([{ stop_count: 2, moved_count: 0 }]);
    dataOf(await day.api.put(`/jobs/${given}`, { data: { assign_to: 'Spare', job_sequence: 1 } }));
    expect(await listed()).toMatchObject([{ stop_count: 2, moved_count: 1 }]);

    const refreshed = dataOf(await day.save(plan, { refresh_job_ids: [given] }));
    expect((await day.send(refreshed)).body.message).toMatch(/^1 job is already assigned/);
    dataOf(await day.send(dataOf(await day.save(refreshed, { removed_job_ids: [given] }))));
    expect(await day.read(given)).toMatchObject({ assign_to: 'Spare', job_sequence: 1 });
  });

  it("fits a route between its vehicle's other trips, and takes an unplanned job off it", async () => {
    const day = await newDay();
    const van = await day.van('Van');
    const early = await day.job('Early', 1, { assign_to: 'Van', job_sequence: 1, eta_time: '07:00' });
    const late = await day.job('Late', 1, { assign_to: 'Van', job_sequence: 2, eta_time: '16:00' });
    const [a, b] = [await day.job('A', 1), await day.job('B', 2)];
    const left = await day.job('Left', 3, { assign_to: 'Van', job_sequence: 3 });
    const plan = await day.byHand({ [van]: [a, b] }, { selection: { ids: [a, b, left] } });
    expect(kindsOf((await day.send(plan)).body)).toEqual(['unplanned', 'reassigned']);
    dataOf(await day.send(plan, { force: true }));
    const jobs = await Promise.all([early, a, b, late, left].map(day.read));
    expect(jobs.map((job) => job.job_sequence)).toEqual([1, 2, 3, 4, null]);
    expect(jobs.slice(3)).toMatchObject([{ eta_time: '16:00' }, { assign_to: null }]);
  });
});
