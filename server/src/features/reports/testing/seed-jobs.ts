import { addDays } from '@kerbside/domain/dates/calendar-date';
import { JOB_STATUSES, type JobStatus } from '@kerbside/domain/jobs/job-status';
import { addSeconds } from '../../../platform/clock';
import { addVehicle } from '../../../testing/job-factory';
import type { TestOrganisation } from '../../../testing/test-server';
import { createRandom } from '../../demo/made-up/random';
import { updateRows } from '../../jobs/changes/save-drafts';
import { createJobs } from '../../jobs/create-jobs';
import { addMileage } from '../../positions/mileage';

/** Far from UTC, and its clocks go back on 4 April. */
export const ZONE = 'Australia/Adelaide';
export const RANGE = { from: '2027-04-02', to: '2027-04-06' };
/** 13:00 on the 5th there. */
export const NOW = new Date('2027-04-05T03:30:00Z');

const JOBS = 400;
const STATUSES: JobStatus[] = [...JOB_STATUSES, ...Array(8).fill('completed'), ...Array(4).fill('failed')];

/** Written out, so that no time zone library is trusted. No seeded time falls in the hour that came twice. */
export function instantOf(date: string, time: string): Date {
  const wallClock = `${date}T${time}`;
  return new Date(`${wallClock}${wallClock < '2027-04-04T03:00' ? '+10:30' : '+09:30'}`);
}

/** Jobs in every state, many on the very edge of a figure, and some outside the range. Gives them as stored. */
export async function seedJobs({ api, inTenant, ownerActor, addGroup }: TestOrganisation) {
  const { pick, between, chance } = createRandom('reports');
  const vehicles: string[] = [];
  for (const name of ['Van 1', 'Van 2', 'Van 10']) vehicles.push((await addVehicle(api, name)).id);
  const groups = [await addGroup('Acme'), await addGroup('Bolt')];
  const contractor = await addGroup('Swift', 'contractor_groups');

  function stateOf(date: string) {
    const status = pick(STATUSES);
    const isFinished = ['completed', 'completed_partial', 'failed'].includes(status);
    const finishedAt = instantOf(
      chance(0.1) ? addDays(date, 1) : date,
      pick(['09:44:59', '09:45:00', '10:15:59', '10:16:00', '12:00:59', '12:01:00', '14:30:20', '23:59:59']),
    );
    const doorSeconds = pick([null, null, -30, 0, 119, 120, 299, 300, 599, 600, 1500]);
    return {
      status,
      vehicle_id: pick([...vehicles, null]),
      group_id: pick([...groups, null]),
      contractor_group_id: pick([contractor, null]),
      attempt: pick([1, 1, 1, 2, 3, 4]),
      eta_time: pick(['10:00', '10:00', '12:00', null]),
      pod_at: isFinished ? finishedAt : null,
      arrived_at: doorSeconds === null ? null : addSeconds(finishedAt, -doorSeconds),
      reason: status === 'failed' ? pick(['Nobody there', 'NOBODY THERE', '=1+1', 'none']) : null,
      payment_amount: pick([null, '0', '0.10', '0.195', '50']),
      payment_collected: pick([null, null, '0', '0.10', '0.20', '50']),
      deleted_at: chance(0.05) ? NOW : null,
    };
  }

  const inputs = Array.from({ length: JOBS }, (_, index) => ({
    do_number: `DO-${index}`,
    date: addDays(RANGE.from, between(-1, 5)),
    address: '1 Test Street',
    type: pick(['Delivery', 'Delivery', 'Collection']),
    zone: pick(['North', 'north', 'South', null]),
    time_window: pick(['09:00-12:00', '13:00-15:00', null]),
  }));
  const mileage = vehicles.slice(0, 2).flatMap((vehicle_id) =>
    [-1, 0, 1, 3].map((day) => ({
      vehicle_id,
      date: addDays(RANGE.from, day),
      distance_meters: 10 * between(100, 9000),
      moving_seconds: between(600, 9000),
      max_speed_kmh: between(40, 90),
    })),
  );

  const owner = await ownerActor();
  const jobs = await inTenant(async (tx) => {
    await createJobs(tx, owner, inputs);
    await addMileage(tx, mileage);
    const made = await tx.db.selectFrom('jobs').selectAll().execute();
    const states = new Map(inputs.map(({ do_number, date }) => [do_number, stateOf(date)]));
    await updateRows(
      tx,
      made.map((stored) => ({ stored, job: { ...stored, ...states.get(stored.do_number) } })),
    );
    return tx.db.selectFrom('jobs').selectAll().execute();
  });
  const isInRange = ({ date }: { date: string }) => date >= RANGE.from && date <= RANGE.to;
  return {
    vehicles,
    groups,
    contractor,
    jobs: jobs.filter((job) => isInRange(job) && !job.deleted_at),
    mileage: mileage.filter(isInRange),
  };
}
