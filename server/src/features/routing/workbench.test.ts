import { createRouteTimer } from '@kerbside/domain/routing/time-routes';
import { decodeTravel } from '@kerbside/domain/routing/travel';
import { createEvaluator } from '@kerbside/solver/evaluate';
import { describe, expect, it } from 'vitest';
import { jobFields, TEST_DATE } from '../../testing/job-factory';
import { useTestServer } from '../../testing/test-server';
import { createJobs } from '../jobs/create-jobs';
import { purgePlans } from './purge-plans';
import type { PlanView } from './schemas';
import { readPickUpSequences } from './send/pick-up-places';
import { dataOf, kindsOf, north, ordersOf, planningDay, reasonsOf, stopsOf } from './testing/plan-day';

const server = useTestServer();
const newDay = async () => planningDay(await server.newOrganisation());

it('starts a plan from the routing settings, where its vehicle says nothing else', async () => {
  const day = await newDay();
  const [van, job] = [await day.van('Van'), await day.job('A', 1)];
  const usual = await day.byHand({ [van]: [job] });
  expect(usual.routes[0]?.end).toMatchObject({ name: 'Yard' });

  const forPlans = {
    service_minutes: 9,
    avoid_tolls: true,
    retain_assignments: true,
    balance: !usual.settings.balance,
  };
  const forRoutes = {
    work_from: '06:15',
    work_to: '11:00',
    considers_traffic: !usual.routes[0]?.considers_traffic,
  };
  dataOf(
    await day.api.put('/settings/routing', { data: { ...forPlans, ...forRoutes, return_to_start: false } }),
  );
  expect(await day.byHand({ [van]: [job] }, { name: 'Next' })).toMatchObject({
    settings: forPlans,
    routes: [{ ...forRoutes, end: null }],
  });
});

describe('editing a plan', () => {
  it('times a saved order exactly as the browser previewed it, broken rules included', async () => {
    const day = await newDay();
    const [acme, rival] = [await day.addGroup('Acme'), await day.addGroup('Rival')];
    const van = await day.van('Van', {
      capacity_kg: 5,
      work_from: '08:00',
      work_to: '08:30',
      groups: [{ id: acme }],
    });
    const planned = await day.job('A', 9);
    const plan = await day.byHand({ [van]: [planned] });
    const added = await day.job('B', 1, { weight: 6, time_window: '08:00-08:10', group_id: rival });
    const path = `/route_plans/${plan.id}`;

    const { jobs } = dataOf(await day.post(`${path}/look_up`, { do_numbers: ['B'] }));
    const travel = decodeTravel(dataOf(await day.post(`${path}/travel`, { job_ids: [added] })));
    const stops = stopsOf(planned, added);
    const preview = createRouteTimer(
      createEvaluator,
      { ...plan, jobs: [...plan.jobs, ...jobs] },
      travel,
    )(van, stops);
    const saved: PlanView = dataOf(await day.save(plan, { routes: [{ ...plan.routes[0], stops }] }));
    expect(saved.routes[0]?.times).toEqual(preview);
    expect(preview?.problems.map(({ kind }) => kind).sort()).toEqual([
      'capacity',
      'group',
      'job_window',
      'route_window',
    ]);
    expect(dataOf(await day.post(`${path}/line`, { vehicle_id: van })).legs).toHaveLength(3);
    expect(kindsOf((await day.send(saved)).body)).toEqual(['broken_rules']);
  });

  it('lets no dispatcher overwrite another unawares', async () => {
    const day = await newDay();
    const [van, job] = [await day.van('Van'), await day.job('A', 1)];
    const plan = await day.byHand({ [van]: [job] });
    const other = await day.addMember({ role: 'dispatcher' });
    const replies = await Promise.all([
      day.save(plan, { name: 'Mine' }),
      day.save(plan, { name: 'Mine' }, other.api),
    ]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    const winner: PlanView = replies.find(({ status }) => status === 200)?.body.data;
    expect(winner.routes[0]?.name).toBe('Mine 1');
    for (const { status, body } of [await day.send(plan), await day.optimise(plan)])
      expect([status, body.message]).toEqual([
        409,
        expect.stringContaining(`${winner.updated_by} changed this plan`),
      ]);
  });

  it('saves both plans of a transfer, or neither', async () => {
    const day = await newDay();
    async function singleRoute(name: string) {
      const van = await day.van(name);
      const job = await day.job(`For ${name}`, 1, { assign_to: name });
      return { van, job, plan: await day.byHand({ [van]: [job] }, { kind: 'single', name }) };
    }
    const [taker, giver] = [await singleRoute('Taker'), await singleRoute('Giver')];
    const taking = {
      version: taker.plan.version,
      routes: [{ vehicle_id: taker.van, stops: stopsOf(taker.job, giver.job) }],
    };
    const giving = { version: giver.plan.version, forget_job_ids: [giver.job] };
    const fromTaker = (changes = {}) =>
      day.api.put(`/route_plans/${taker.plan.id}`, {
        data: taking,
        along_with: { id: giver.plan.id, ...giving, ...changes },
      });
    const orders = async () => ({
      ...ordersOf(dataOf(await day.api.get(`/route_plans/${taker.plan.id}`))),
      ...ordersOf(dataOf(await day.api.get(`/route_plans/${giver.plan.id}`))),
    });
    const stranger = await newDay();
    const foreign = await stranger.byHand({ [await stranger.van('Van')]: [await stranger.job('A', 1)] });

    for (const [changes, refusal, cause] of [
      [{ version: giving.version - 1 }, 409, 'changed this plan'],
      [{ id: foreign.id }, 404, 'Not found'],
      [{ id: taker.plan.id }, 422, 'two different routes'],
      // Refused only when the other plan has been written.
      [{ name: 'Taker' }, 422, 'named Taker'],
    ] as const) {
      const { status, body } = await fromTaker(changes);
      expect([status, body.message]).toEqual([refusal, expect.stringContaining(cause)]);
      expect(await orders()).toEqual({ Taker: ['For Taker'], Giver: ['For Giver'] });
    }

    const replies = await Promise.all([
      fromTaker(),
      day.api.put(`/route_plans/${giver.plan.id}`, {
        data: giving,
        along_with: { id: taker.plan.id, ...taking },
      }),
    ]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await orders()).toEqual({ Taker: ['For Taker', 'For Giver'], Giver: [] });

    const version = giving.version + 1;
    const back = await day.api.put(`/route_plans/${giver.plan.id}`, {
      data: { version },
      along_with: { id: taker.plan.id, version },
    });
    expect(back.body).toMatchObject({ data: { id: giver.plan.id }, along_with: { id: taker.plan.id } });
  });

  it('removes, restores and adds jobs, and refuses what cannot be driven', async () => {
    const day = await newDay();
    const vehicle_id = await day.van('Van');
    const [a, b] = [await day.job('A', 1), await day.job('B', 2)];
    let plan = await day.byHand({ [vehicle_id]: [a, b] });
    plan = dataOf(await day.save(plan, { removed_job_ids: [b] }));
    expect([ordersOf(plan).Van, plan.unplanned, plan.removed_job_ids]).toEqual([['A'], [], [b]]);
    plan = dataOf(await day.save(plan, { removed_job_ids: [] }));
    expect(reasonsOf(plan)).toEqual({ B: 'not_planned' });

    const forgotten = await day.job('Forgotten', 1);
    plan = dataOf(await day.save(plan, { add_job_ids: [forgotten] }));
    expect(Object.keys(reasonsOf(plan))).toEqual(['B', 'Forgotten']);
    plan = dataOf(await day.save(plan, { forget_job_ids: [forgotten] }));
    expect([plan.jobs.length, plan.unplanned.length]).toEqual([2, 1]);

    await day.job('Taken', 1, { assign_to: 'Van' });
    const later = await day.job('Later', 1, { date: '2027-03-05' });
    const fetched = await day.job('Fetched', 1, {
      pick_up_address: 'Shop',
      pick_up_lat: 50.1,
      pick_up_lng: 10,
    });
    const lookUp = (do_numbers: string[]) => day.post(`/route_plans/${plan.id}/look_up`, { do_numbers });
    const found = dataOf(await lookUp(['A', 'Taken', 'Later', 'Unknown', 'Fetched']));
    expect(found.jobs).toMatchObject([{ id: fetched }]);
    expect(found.refused.map(({ message }: { message: string }) => message)).toEqual([
      'Job already in route.',
      expect.stringContaining('Only unassigned jobs'),
      'Mismatch in job and route date.',
      'No record found.',
    ]);
    expect((await lookUp([...'ABCDEFGHIJK'])).body.message).toContain('at most 10');

    for (const [stops, text] of [
      [stopsOf(a, a), 'Duplicate jobs detected'],
      [stopsOf(later), 'Later: Mismatch in job and route date'],
      [stopsOf(fetched), 'Fetched needs its pick-up'],
      [[{ job_id: fetched }, { job_id: fetched, pickup: true }], 'Fetched needs its pick-up'],
    ] as const)
      expect((await day.save(plan, { routes: [{ vehicle_id, stops }] })).body.message).toContain(text);

    const stops = [{ job_id: fetched, pickup: true }, ...stopsOf(a, b, fetched)];
    dataOf(await day.send(dataOf(await day.save(plan, { routes: [{ vehicle_id, stops }] }))));
    expect(await day.inTenant((tx) => readPickUpSequences(tx, [fetched, a]))).toEqual(
      new Map([[fetched, 1]]),
    );
  });

  it('is for those who belong to the groups of all its jobs', async () => {
    const day = await newDay();
    const groups = [await day.addGroup('Acme'), await day.addGroup('Bolt'), await day.addGroup('Rival')];
    const jobs = [
      await day.job('A', 1, { group_id: groups[0] }),
      await day.job('B', 2, { group_id: groups[1] }),
    ];
    const { id } = await day.byHand({ [await day.van('Van')]: jobs });
    const seenBy = async (group_ids: string[]) => {
      const { api } = await day.addMember({ role: 'manager', group_ids });
      const { status, body } = await api.get(`/route_plans/${id}`);
      return [status, body.message, dataOf(await api.get(`/route_plans?date=${TEST_DATE}`)).length];
    };
    expect(await seenBy(groups.slice(0, 2))).toEqual([200, undefined, 1]);
    expect(await seenBy(groups.slice(1))).toEqual([403, expect.stringContaining('belong to all'), 0]);
    expect(await seenBy(groups.slice(2))).toEqual([404, 'Not found.', 0]);
  });

  it('stays with its groups when a transfer has emptied it, and has nothing to optimise', async () => {
    const day = await newDay();
    const [acme, rival] = [await day.addGroup('Acme'), await day.addGroup('Rival')];
    const job = await day.job('A', 1, { group_id: acme });
    const plan = await day.byHand({ [await day.van('Van')]: [job] });
    const emptied = dataOf(await day.save(plan, { forget_job_ids: [job] }));
    const statusFor = async (group: string) => {
      const { api } = await day.addMember({ role: 'manager', group_ids: [group] });
      return (await api.get(`/route_plans/${plan.id}`)).status;
    };
    expect([await statusFor(acme), await statusFor(rival)]).toEqual([200, 404]);
    expect((await day.optimise(emptied)).body.message).toBe('There are no open jobs to plan.');
  });

  it('takes at most 100 jobs on a single route', async () => {
    const day = await newDay();
    const vehicle_id = await day.van('Van');
    const inputs = Array.from({ length: 101 }, () => jobFields({ assign_to: 'Van', ...north(1) }));
    const owner = await day.ownerActor();
    await day.inTenant((tx) => createJobs(tx, owner, inputs));
    const { body } = await day.create({ kind: 'single', routes: [{ vehicle_id }] });
    expect(body.message).toBe('Exceeded Limit - Exceeded the maximum number of 100 jobs.');
  });
});

it('objects to a transfer between rounds that would miss a window or the end of the day', async () => {
  const day = await newDay();
  const [from, to] = [await day.van('A'), await day.van('B', { work_from: '10:00', work_to: '10:05' })];
  const id = await day.job('Early', 3, { assign_to: 'A', time_window: '08:00-09:00' });
  const rounds = [{ vehicle_id: to, jobs: [{ id, seen_vehicle_id: from }] }];
  const { body } = await day.post('/jobs/arrange', { date: TEST_DATE, rounds });
  expect(body.message).toBe("B: The job's time frame exceeded. B: Vehicle time window exceeded.");
  expect(dataOf(await day.post('/jobs/arrange', { date: TEST_DATE, rounds, force: true })).done_count).toBe(
    1,
  );
});

it('deletes a draft a week after its day, and a plan that was sent after four', async () => {
  server.setTime(`${TEST_DATE}T06:00:00Z`);
  const day = await newDay();
  const orders = { [await day.van('Van')]: [await day.job('A', 1)] };
  await day.byHand(orders, { name: 'Draft' });
  dataOf(await day.send(await day.byHand(orders, { name: 'Sent' })));
  const { organisation } = await day.ownerActor();
  const leftOn = async (today: string) => {
    server.setTime(`${today}T00:00:00Z`);
    await day.inTenant((tx) => purgePlans.step(tx, { organisation, today, lastDate: today, cursor: null }));
    return dataOf(await day.api.get(`/route_plans?date=${TEST_DATE}`)).map(({ name }: PlanView) => name);
  };
  expect(await leftOn('2027-03-11')).toEqual(['Draft', 'Sent']);
  expect(await leftOn('2027-03-12')).toEqual(['Sent']);
  expect(await leftOn('2027-04-02')).toEqual([]);
});
