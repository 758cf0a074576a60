import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { addJob, TEST_DATE } from '../../testing/job-factory';
import { useTestServer } from '../../testing/test-server';
import { installSmallTown } from '../region/testing/install-small-town';
import { smallTown } from '../region/testing/small-town';
import { WATCH_RUN } from './run/start-run';
import type { PlanView } from './schemas';
import { dataOf, north, ordersOf, planningDay, reasonsOf, whenPlanned } from './testing/plan-day';

const server = useTestServer();
const newDay = async (options = {}) => planningDay(await server.newOrganisation(options));
type Day = Awaited<ReturnType<typeof newDay>>;

const SLOW = { settings: { search_seconds: 300 } };
const whenOptimising = ({ api }: Day, id: string) =>
  vi.waitFor(async () => {
    const progress = dataOf(await api.get(`/route_plans/${id}/progress`));
    expect(progress).toMatchObject({ stage: 'optimising', best: expect.any(Object) });
    return progress;
  }, 40_000);

describe('planning', () => {
  it("orders one driver's jobs, with the route's own hours and break, and tells the saving", async () => {
    const day = await newDay();
    const vehicle_id = await day.van('Van 1', { zones: ['West'] });
    for (const [index, kilometers] of [9, 3, 6].entries())
      await day.job(`K${kilometers}`, kilometers, {
        assign_to: 'Van 1',
        job_sequence: index + 1,
        zone: 'East',
      });
    await day.job('Of nobody', 1);
    const socket = await day.listen();
    const hours = {
      work_from: '09:00',
      work_to: '13:00',
      break_from: '09:10',
      break_to: '09:45',
      break_minutes: 30,
    };
    const plan = await day.plan({
      kind: 'single',
      settings: { service_minutes: 7 },
      routes: [{ vehicle_id, end: null, ...hours }],
    });

    expect(ordersOf(plan)).toEqual({ 'Van 1': ['K3', 'K6', 'K9'] });
    const times = plan.routes[0]?.times;
    expect(plan).toMatchObject({ status: 'planned', source: 'estimate', unplanned: [] });
    expect(times).toMatchObject({ start_seconds: 9 * 3600, service_seconds: 21 * 60, problems: [] });
    expect(times?.end_seconds).toBe(9 * 3600 + (times?.drive_seconds ?? 0) + 51 * 60);
    expect(times?.distance_meters).toBeCloseTo(9 * 1350, -1);
    expect(plan.before).toMatchObject({ basis: 'rounds', distance_meters: expect.closeTo(18 * 1350, -1) });
    await socket.heard({ tag: 'RoutePlan', ids: [plan.id] });
  });

  it('keeps every rule of a mixed fleet, and gives a reason for each job that is left', async () => {
    const day = await newDay();
    const [acme, rival] = [await day.addGroup('Acme'), await day.addGroup('Rival')];
    await day.van('Bike', {
      mode: 'motorcycle',
      capacity_kg: 10,
      zones: ['Old town'],
      groups: [{ id: acme }],
    });
    await day.van('Lorry', {
      mode: 'truck',
      max_speed_kph: 20,
      capacity_kg: 100,
      zones: ['Port'],
      groups: [{ id: acme }],
    });
    await day.job('Letter', 2, { zone: 'OLD TOWN', weight: 1 });
    await day.job('Fetched', 1, {
      zone: 'Old town',
      pick_up_address: 'Shop',
      pick_up_lat: 50.03,
      pick_up_lng: 10,
    });
    await day.job('Urgent', 8, { weight: 80, priority: 1 });
    await day.job('Can wait', 1, { weight: 80, priority: 2 });
    await day.job('Too early', 5, { time_window: '06:00-07:00' });
    await day.job('Too far', 900);
    await day.job('Of a rival', 1, { group_id: rival });
    await day
      .job('Held', 1, { status: 'info_recv' })
      .then((id) => day.api.put(`/jobs/${id}`, { data: { status: 'on_hold' } }));
    await addJob(day.api, { do_number: 'Nowhere' });

    const plan = await day.plan({ name: 'Monday', settings: { start_number: 7 } });
    const orders = ordersOf(plan);
    expect(orders.Lorry).toEqual(['Urgent']);
    expect(orders.Bike?.filter((number) => number !== 'Letter')).toEqual(['^Fetched', 'Fetched']);
    expect(reasonsOf(plan)).toEqual({
      'Can wait': 'capacity',
      'Too early': 'window',
      'Too far': 'shift',
      'Of a rival': 'no_vehicle',
      Nowhere: 'no_location',
    });
    expect(plan.routes.map(({ name }) => name)).toEqual(['Monday 7', 'Monday 8']);
    expect(plan.routes[1]?.times?.drive_seconds).toBeCloseTo((16 * 1350 * 3.6) / 20, -1);
  });

  it('optimises again around locks, retained drivers and balance, with the jobs as they now are', async () => {
    const day = await newDay();
    const [one, two, three] = [await day.van('1'), await day.van('2'), await day.van('3')];
    const [a, b, c, d, e] = [
      await day.job('A', 9),
      await day.job('B', 1),
      await day.job('C', 2, { assign_to: '2' }),
      await day.job('D', 3),
      await day.job('E', 4),
    ];
    const gone = await day.job('Gone', 5);
    const draft = await day.byHand({ [one]: [a, b, c, gone], [two]: [], [three]: [e, d] });
    await day.api.delete(`/jobs/${gone}`);
    const routes = [
      { vehicle_id: one, stops: [{ job_id: a, locked: true }, { job_id: b }, { job_id: c }] },
      { vehicle_id: two },
      { vehicle_id: three, locked: true },
    ];
    dataOf(await day.optimise(draft, { routes, settings: { retain_assignments: true } }));
    const plan = await whenPlanned(day.api, draft.id);
    expect(ordersOf(plan)).toMatchObject({
      1: expect.arrayContaining(['A']),
      2: expect.arrayContaining(['C']),
      3: ['E', 'D'],
    });
    expect(plan.routes[0]?.stops[0]).toEqual({ job_id: a, locked: true });
    expect(plan).toMatchObject({ jobs: { length: 5 }, unplanned: [], job_changes: [] });

    const inUse = async (balance: boolean) => {
      const { routes } = await day.plan({ name: `${balance}`, settings: { balance, service_minutes: 60 } });
      return routes.filter(({ stops }) => stops.length > 0).length;
    };
    expect([await inUse(false), await inUse(true)]).toEqual([1, 3]);
  });

  it.each([
    [0.2, 1],
    [5, 2],
  ])('with a second depot and a job %d km away, sends out %i of two vans', async (kilometers, vans) => {
    const day = await newDay();
    const { id } = dataOf(
      await day.post('/depots', { name: 'Shed', address: '1 Shed Lane', ...north(kilometers) }),
    );
    await day.van('Of the yard');
    await day.van('Of the shed', { start_depot_id: id, end_depot_id: id });
    await day.job('By the yard', 0.1);
    await day.job('By the shed', kilometers + 0.1);
    const { routes } = await day.plan();
    expect(routes.filter(({ stops }) => stops.length > 0)).toHaveLength(vans);
  });

  it('shows the best routes so far, holds the plan meanwhile, and stops early to keep or discard them', async () => {
    const day = await newDay();
    await day.van('Van 1');
    const job_id = await day.job('A', 1);
    const running = dataOf(await day.create(SLOW));
    const { best, share } = await whenOptimising(day, running.id);
    expect(best.routes[0].stops).toEqual([{ job_id, lat: expect.closeTo(50.009, 3), lng: 10 }]);
    expect(share).toBeGreaterThan(0);
    expect((await day.save(running, { name: 'Other' })).body.message).toMatch(/^Routing is in progress/);
    // A small plan does not wait for the long one.
    expect((await day.plan({ name: 'Small' })).status).toBe('planned');

    await day.post(`/route_plans/${running.id}/stop`, { keep: true });
    const kept = await whenPlanned(day.api, running.id);
    expect([kept.status, ordersOf(kept)]).toEqual(['planned', { 'Van 1': ['A'] }]);
    dataOf(await day.optimise(kept));
    await day.post(`/route_plans/${kept.id}/stop`, { keep: false });
    expect(await whenPlanned(day.api, kept.id)).toMatchObject({ status: 'planned', routes: kept.routes });
  });

  it('gives Routing Failed when the solver crashes, and changes no job', async () => {
    const day = await newDay();
    await day.van('Van 1');
    const id = await day.job('A', 1);
    const crash = (thread: { terminate(): unknown }) => void thread.terminate();
    process.on('worker', crash);
    const logged = vi.spyOn(server.services.log, 'error').mockImplementation(() => {});
    onTestFinished(() => {
      process.off('worker', crash);
      logged.mockRestore();
    });
    const request = { name: 'Day', date: TEST_DATE, vehicles: ['Van 1'], job_ids: [id], assign_route: true };
    const plan = await whenPlanned(day.api, dataOf(await day.post('/dn/routes/plan', request)).id);
    expect(plan).toMatchObject({ status: 'failed', failure: expect.stringMatching(/^Routing Failed/) });
    expect(await day.read(id)).toMatchObject({ version: 1, assign_to: null });
    expect(logged).toHaveBeenCalledOnce();
  });

  it.each([
    [1, 'planned'],
    [3, 'failed'],
  ])('takes up a run whose worker died on try %i, and ends %s', async (tries, status) => {
    const day = await newDay();
    await day.van('Van 1');
    await day.job('A', 1);
    const { id: plan_id } = dataOf(await day.create({ optimise: false }));
    const { id: user_id } = await day.ownerActor();
    await day.inTenant(async (tx) => {
      const run = {
        id: randomUUID(),
        plan_id,
        user_id,
        tries,
        claim: randomUUID(),
        share: 0,
        is_stopping: false,
      };
      const heartbeat_at = sql<Date>`now() - interval '1 minute'`;
      await tx.db.updateTable('route_plans').set({ status: 'planning' }).execute();
      await tx.db
        .insertInto('route_runs')
        .values({ ...run, heartbeat_at, status_before: 'draft', stage: 'distances' })
        .execute();
      tx.enqueue(WATCH_RUN, { run_id: run.id, is_small: true });
    });
    expect((await whenPlanned(day.api, plan_id)).status).toBe(status);
  });

  it('plans by name for an integration, assigns the jobs, and replans under the same name', async () => {
    const day = await newDay({ plan: 'pro' });
    await Promise.all([day.van('Van 1'), day.van('Van 2')]);
    const [far, near] = [await day.job('Far', 6), await day.job('Near', 3)];
    const request = {
      ...{
        name: 'AM',
        date: TEST_DATE,
        vehicles: ['van 1'],
        job_ids: [far, near],
        mode: 'drive',
        type: 'short',
      },
      ...{ depot_location: { id: day.depot.id }, end_depot_location: { name: 'Home', ...north(7) } },
      ...{ time_window_from: '10:00', service_time: '10', assign_route: true },
    };
    const first = dataOf(await day.post('/dn/routes/plan', request));
    expect(first.status).toBe('in_progress');
    await whenPlanned(day.api, first.id);
    expect(await day.read(near)).toMatchObject({ assign_to: 'Van 1', job_sequence: 1, eta_time: '10:07' });
    expect(await day.read(far)).toMatchObject({ assign_to: 'Van 1', job_sequence: 2, eta_time: '10:24' });

    const again = dataOf(
      await day.post('/dn/routes/plan', {
        ...request,
        name: 'am',
        job_ids: [far],
        traffic: true,
        time_window_from: '07:00',
        time_window_to: '09:00',
      }),
    );
    await whenPlanned(day.api, again.id);
    const stops = [{ do_number: 'Far', eta_time: '07:16' }];
    expect((await day.api.get(`/dn/routes/?date=${TEST_DATE}&name=AM`)).body).toMatchObject({
      total_count: 1,
      data: [
        { id: first.id, status: 'completed', routes: [{ vehicle: 'Van 1', sent: 'with_driver', stops }] },
      ],
    });
    expect(await day.read(near)).toMatchObject({ job_sequence: null, eta_time: null });

    const refusal = async (change: object) =>
      (await day.post('/dn/routes/plan', { ...request, ...change })).body;
    expect((await refusal({ vehicles: ['Van 1', 'Van 2'] })).code).toBe('plan_required');
    // Van 2 alone would be a single route, which would take Van 1's jobs.
    expect((await refusal({ vehicles: ['Van 2'], retain_assigments: true })).code).toBe('plan_required');
    expect((await refusal({ vehicles: ['Van 9'] })).message).toBe('There is no vehicle named Van 9.');
    expect((await refusal({ depot_location: { address: 'Nowhere' } })).message).toMatch(/cannot be geocoded/);
  });

  it('refuses each bad request with its message', async () => {
    const day = await newDay();
    const [vehicle_id, other] = [await day.van('Van 1', { capacity_kg: 10 }), await day.van('Van 2')];
    const [own, theirs] = [
      await day.job('A', 1, { assign_to: 'Van 1', weight: 12.5 }),
      await day.job('B', 1, { assign_to: 'Van 2' }),
    ];
    const [loose, later] = [await day.job('C', 1), await day.job('D', 1, { date: '2027-03-05' })];
    await day.create({ name: 'Taken', optimise: false });
    const route = (setup: object) => ({ routes: [{ vehicle_id, ...setup }] });
    const single = (...ids: string[]) => ({ kind: 'single', selection: { ids } });
    const lunch = { break_from: '12:00', break_to: '12:20' };

    for (const [change, text] of [
      [{ name: ' ' }, 'Route group name cannot be empty'],
      [{ kind: 'single', name: '' }, 'Route name cannot be blank'],
      [{ name: 'TAKEN' }, 'already has a route or route group named TAKEN'],
      [{ routes: [] }, 'Pick a driver before creating a route'],
      [route({ start: null }), 'Select a starting point'],
      [route({ start: { lat: 50 } }), 'Please enter valid latitude or Longitude'],
      [route({ work_from: null }), 'Route time window cannot be blank'],
      [route({ work_from: '8am' }), 'HH:MM, 24-hour'],
      [route({ work_to: '24:00' }), 'HH:MM, 24-hour'],
      [route({ work_from: '19:00' }), 'start cannot be greater than end'],
      [route({ break_minutes: 30 }), 'break window'],
      [route({ ...lunch, break_minutes: 30 }), 'break window'],
      [{ settings: { service_minutes: 2.5 } }, 'All service time values must be valid integers'],
      [{ selection: { ids: [] } }, 'You have not selected any jobs'],
      [{ selection: { ids: [randomUUID()] } }, '1 of the jobs has been deleted'],
      [{ selection: { ids: Array.from({ length: 5001 }, () => randomUUID()) } }, 'at most 5000 stops'],
      [{ selection: { filter: { do_number: 'D' } } }, 'Mismatch in job and route date'],
      [{ date: '2027-03-09' }, 'no open jobs'],
      [single(own, loose), 'Please assign jobs to driver first'],
      [single(own, theirs), 'More than one driver detected'],
      [single(later), 'Mismatch in job and route date'],
      [{ force: false }, 'Over vehicle capacity by 2.5 kg. Remove some jobs to continue optimizing'],
      [
        { force: false, routes: [{ vehicle_id }, { vehicle_id: other }] },
        'You have not defined the capacity',
      ],
    ] as const) {
      const { status, body } = await day.create({ ...route({}), ...change });
      expect([status, body.message?.toLowerCase()]).toEqual([
        422,
        expect.stringContaining(text.toLowerCase()),
      ]);
    }
    expect(dataOf(await day.post('/route_plans/survey', { date: TEST_DATE }))).toMatchObject({
      job_count: 3,
      unassigned_count: 1,
      load: { kg: 12.5 },
    });

    await day.api.delete(`/depots/${day.depot.id}`);
    expect((await day.create()).body.message).toBe('Add a depot before optimizing.');
  });

  it('plans on real roads, round a toll if asked, and says which places no road reaches', async () => {
    const { places } = await installSmallTown(
      server.services.config.dataDir,
      smallTown({ lat: 40, lng: 20 }),
    );
    const day = await newDay();
    const vehicle_id = await day.van('Van 1');
    for (const name of ['eastwick', 'oneWayEnd', 'island', 'moor'] as const)
      await day.job(name, 0, { address_lat: places[name].lat, address_lng: places[name].lng });
    const from = (start: object) => ({ routes: [{ vehicle_id, start: { name: 'Shed', ...start } }] });

    const direct = await day.plan(from(places.millbrook));
    expect([direct.source, reasonsOf(direct)]).toEqual([
      'region',
      { island: 'unreachable', moor: 'off_road' },
    ]);
    const round: PlanView = dataOf(await day.save(direct, { settings: { avoid_tolls: true } }));
    const [directMeters = 0, roundMeters] = [direct, round].map(
      ({ routes }) => routes[0]?.times?.distance_meters,
    );
    expect(roundMeters).toBeGreaterThan(directMeters + 5000);
    const stranded = await day.plan({ name: 'Stranded', ...from(places.moor) });
    expect(stranded.failure).toMatch(/^Routing Failed. Shed is over 2 km from any installed road/);
  });
});
