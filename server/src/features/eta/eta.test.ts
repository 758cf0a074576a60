import { describe, expect, it } from 'vitest';
import { TEST_DATE } from '../../testing/job-factory';
import { hasHadBreak } from '../rounds/find-whereabouts';
import { at, useRoadDays } from '../rounds/testing/road-day';
import { refreshAllEtas } from './eta';
import { refreshEtas } from './refresh-etas';
import type { EtaChange } from './store-etas';

const { server, newDay, setTime, measuredLegs, queue } = useRoadDays();
type Day = Awaited<ReturnType<typeof newDay>>;

async function etasOf(day: Day, ...more: string[]) {
  await refreshEtas(server.services, { organisationId: day.id, subscribers: [] });
  return day.read('live_eta', ...more);
}

describe('live ETAs', () => {
  it('follow the position and the progress of a van, and flag what will be late', async () => {
    const day = await newDay();
    const van = await day.addVan('Van 1', {
      A: 2,
      B: [4, { service_time: 15, time_window: '09:00-10:45', eta_time: '11:00' }],
      lost: null,
      C: [5, { time_window: '12:00-13:00' }],
    });
    // With no sign of work there is only the plan.
    expect(await etasOf(day, 'lateness')).toEqual({ A: '- -', B: '- expected_late', lost: '- -', C: '- -' });

    await van.reportAt(0);
    await van.act('head_to', 'A');
    expect(await etasOf(day, 'lateness')).toEqual({ A: '10:10 -', B: '10:25 -', lost: '- -', C: '12:00 -' });
    const versions = await day.read('version');

    setTime('10:30');
    await van.reportAt(1);
    expect(await etasOf(day, 'lateness')).toMatchObject({ A: '10:35 -', B: '10:50 expected_late' });
    const late = await day.api.post('/jobs/search', { data: { date: TEST_DATE, late: true } });
    expect(late.body.data).toMatchObject([{ do_number: 'B' }]);
    expect(await day.read('version')).toEqual(versions);

    setTime('10:36');
    await van.reportAt(2);
    setTime('10:50');
    expect(await etasOf(day)).toMatchObject({ A: '10:36', B: '11:00' });

    await van.act('complete', 'A');
    expect((await day.read('live_eta')).A).toBe('-');
    await day.api.post('/jobs/assign', { data: { ids: [day.ids.B], vehicle_id: null } });
    expect((await day.read('live_eta')).B).toBe('-');
  });

  it('obey the settings, the working hours, the break and a pick-up', async () => {
    const day = await newDay();
    const { lat: pick_up_lat, lng: pick_up_lng } = at(3);
    const van = await day.addVan(
      'Van 1',
      {
        A: 1,
        B: [2, { pick_up_address: 'Works', pick_up_lat, pick_up_lng }],
        hidden: [9, { status: 'info_recv' }],
      },
      { work_from: '11:00', work_to: '18:00' },
    );
    const set = async (data: object) =>
      expect((await day.api.put('/settings/routing', { data })).status).toBe(200);
    // Before its hours, it starts from the depot wherever its phone is.
    await van.reportAt(7);
    expect(await etasOf(day)).toEqual({ A: '11:05', B: '11:30', hidden: '-' });

    await set({ service_minutes: 10, eta_adjustment_minutes: 7 });
    expect(await etasOf(day)).toMatchObject({ A: '11:12', B: '11:47' });
    const rest = { break_from: '11:20', break_to: '11:50', break_minutes: 30 };
    await day.api.put(`/vehicles/${van.vehicleId}`, { data: rest });
    expect(await etasOf(day)).toMatchObject({ A: '11:12', B: '12:17' });

    await day.api.put('/settings/traffic', {
      data: { periods: [{ from: '06:00', to: '20:00', speed_percent: 50 }] },
    });
    await set({ considers_traffic: true });
    expect(await etasOf(day)).toMatchObject({ A: '11:17' });
    await set({ live_eta: false });
    expect(await etasOf(day)).toEqual({ A: '-', B: '-', hidden: '-' });
  });

  it('measure only the first leg again, and tell subscribers of a change that matters', async () => {
    const day = await newDay();
    const van = await day.addVan('Van 1', { A: 12, B: 13, C: [14, { time_window: '10:00-11:25' }] });
    const told: EtaChange[] = [];
    async function everyMinute() {
      told.length = 0;
      await refreshAllEtas(server.services, [async (_tx, changes) => void told.push(...changes)]);
      return told.find(({ job_id }) => job_id === day.ids.C);
    }
    await van.reportAt(0);
    expect(await everyMinute()).toMatchObject({ before: null, is_late: false });
    setTime('10:01');
    expect(await everyMinute()).toBeUndefined();

    setTime('10:15');
    const measured = measuredLegs();
    await van.reportAt(1);
    expect(measuredLegs()).toBe(measured);
    const eta = new Date(`${TEST_DATE}T11:30Z`);
    expect(await everyMinute()).toMatchObject({ eta, is_late: true, before: { is_late: false } });
    expect(measuredLegs()).toBe(measured + 1);
  });

  it('are worked out by the queue as soon as a job changes', async () => {
    const day = await newDay();
    const van = await day.addVan('Van 1', { A: 2 });
    queue.worksOutEtas = true;
    await van.act('head_to', 'A');
    await expect.poll(() => day.read('live_eta'), { timeout: 20_000 }).toEqual({ A: '10:10' });
  });
});

it('takes a long enough gap between stops, inside its window, for the break', () => {
  const rest = { break_from: '12:00', break_minutes: 30 };
  const by = (now: number, ...finished: number[]) =>
    hasHadBreak(
      { nowSeconds: now * 3600, finished: finished.map((hour) => ({ place: null, seconds: hour * 3600 })) },
      rest,
    );
  expect([by(12.4, 9), by(12.9, 12.2, 12.5), by(13, 12.2, 12.8), by(12.8, 12.2)]).toEqual([
    false,
    false,
    true,
    true,
  ]);
});
