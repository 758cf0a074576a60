import type { FigureName } from '@kerbside/domain/reports/figures';
import type { Grouping } from '@kerbside/domain/reports/reports';
import type { JobRow } from '../../jobs/tables';
import type { VehicleDay } from '../../positions/tables';
import { instantOf, NOW, ZONE } from './seed-jobs';

// The manual's definitions, worked out job by job with none of the product's code.

type Test = (job: JobRow) => boolean;

const hourFormat = new Intl.DateTimeFormat('en', { timeZone: ZONE, hour: 'numeric', hourCycle: 'h23' });

export const ROW_KEYS: Record<Grouping, (job: JobRow) => string | null> = {
  date: (job) => job.date,
  hour: (job) => job.pod_at && String(Number(hourFormat.format(job.pod_at))),
  status: (job) => job.status,
  reason: (job) => job.reason?.toLowerCase() ?? null,
  vehicle: (job) => job.vehicle_id,
  group: (job) => job.group_id,
  contractor_group: (job) => job.contractor_group_id,
  zone: (job) => job.zone?.toLowerCase() ?? null,
};

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const minutesBetween = (from: Date, to: Date) => Math.floor((to.getTime() - from.getTime()) / 60_000);

const succeeded: Test = ({ status }) => status === 'completed' || status === 'completed_partial';
const failed: Test = ({ status }) => status === 'failed';
const finished: Test = (job) => succeeded(job) || failed(job);
const stopped: Test = ({ status }) => ['on_hold', 'return', 'cancelled'].includes(status);
const open: Test = (job) => !finished(job) && !stopped(job);

const minutesLate = (job: JobRow) =>
  minutesBetween(instantOf(job.date, job.time_window?.slice(-5) ?? '23:59'), job.pod_at ?? NOW);
const onTime: Test = (job) => finished(job) && minutesLate(job) <= 0;
const finishedLate: Test = (job) => finished(job) && minutesLate(job) > 0;

const planned: Test = (job) => finished(job) && job.eta_time !== null;
const gap = (job: JobRow) =>
  minutesBetween(instantOf(job.date, `${job.eta_time}`), job.arrived_at ?? job.pod_at ?? NOW);
const onPlan: Test = (job) => planned(job) && Math.abs(gap(job)) <= 15;

const doorSeconds = ({ arrived_at, pod_at }: JobRow) =>
  arrived_at && pod_at ? (pod_at.getTime() - arrived_at.getTime()) / 1000 : -1;
const atDoor =
  (least: number, under = Infinity): Test =>
  (job) =>
    finished(job) && doorSeconds(job) >= least * 60 && doorSeconds(job) < under * 60;

const cents = (amount: string | null) => Math.round(Math.round(Number(amount) * 1000) / 10);
const paid = (job: JobRow) => cents(job.payment_collected);
const due = (job: JobRow) => (job.status === 'cancelled' ? paid(job) : cents(job.payment_amount));
const unpaid = (job: JobRow) => Math.max(0, due(job) - paid(job));
const wentBack: Test = (job) => failed(job) || job.status === 'return';

/** Wall clocks and elapsed time part by the hour that the clocks went back, for a job that was finished across it. */
const crossesClockChange = ({ date, pod_at }: JobRow) =>
  date === '2027-04-03' && pod_at !== null && pod_at > instantOf('2027-04-04', '04:00');

/** Each figure of these jobs and vehicle days, with the jobs that it should open. */
export function countByHand(
  jobs: JobRow[],
  days: VehicleDay[],
): Record<FigureName, { value: number | null; jobs: JobRow[] }> {
  const figure = (test: Test, value: (found: JobRow[]) => number | null) => ({
    jobs: jobs.filter(test),
    value: value(jobs.filter(test)),
  });
  const count = (test: Test) => figure(test, (found) => found.length);
  const rate = (test: Test, among: Test) =>
    figure(test, (found) => {
      const whole = jobs.filter(among).length;
      return whole ? Math.round((1000 * found.length) / whole) / 10 : null;
    });
  const mean = (test: Test, seconds: (job: JobRow) => number) =>
    figure(test, (found) => (found.length ? Math.round(sum(found.map(seconds)) / found.length) : null));
  const money = (amount: (job: JobRow) => number) =>
    figure(
      (job) => amount(job) !== 0,
      (found) => sum(found.map(amount)) / 100,
    );
  const tracked: Test = (job) =>
    finished(job) && days.some(({ vehicle_id, date }) => vehicle_id === job.vehicle_id && date === job.date);
  const meters = sum(days.map((day) => day.distance_meters));
  const onWallClock = (minutes: number, job: JobRow) => minutes - (crossesClockChange(job) ? 60 : 0);

  return {
    jobs: count(() => true),
    deliveries: count(({ type }) => type === 'Delivery'),
    collections: count(({ type }) => type === 'Collection'),
    finished: count(finished),
    completed: count(({ status }) => status === 'completed'),
    completed_partial: count(({ status }) => status === 'completed_partial'),
    failed: count(failed),
    open: count(open),
    stopped: count(stopped),
    success_rate: rate(succeeded, finished),
    first_attempt_rate: rate(
      (job) => succeeded(job) && job.attempt === 1,
      (job) => finished(job) && job.attempt === 1,
    ),
    succeeded_first: count((job) => succeeded(job) && job.attempt === 1),
    succeeded_second: count((job) => succeeded(job) && job.attempt === 2),
    succeeded_later: count((job) => succeeded(job) && job.attempt >= 3),
    failed_first: count((job) => failed(job) && job.attempt === 1),
    failed_again: count((job) => failed(job) && job.attempt >= 2),
    on_time: count(onTime),
    finished_late: count(finishedLate),
    overdue: count((job) => open(job) && minutesLate(job) > 0),
    on_time_rate: rate(onTime, finished),
    average_delay: mean(finishedLate, (job) => 60 * onWallClock(minutesLate(job), job)),
    planned_visits: count(planned),
    ahead_of_plan: count((job) => planned(job) && gap(job) < -15),
    on_plan: count(onPlan),
    behind_plan: count((job) => planned(job) && gap(job) > 15),
    on_plan_rate: rate(onPlan, planned),
    average_gap: mean(planned, (job) => 60 * Math.abs(onWallClock(gap(job), job))),
    timed_visits: count(atDoor(0)),
    door_under_2: count(atDoor(0, 2)),
    door_under_5: count(atDoor(2, 5)),
    door_under_10: count(atDoor(5, 10)),
    door_longer: count(atDoor(10)),
    average_door_time: mean(atDoor(0), doorSeconds),
    tracked_visits: count(tracked),
    distance: figure(tracked, () => meters / 1000),
    distance_per_visit: figure(tracked, ({ length }) =>
      length ? Math.round(meters / length / 10) / 100 : null,
    ),
    moving_time: figure(tracked, () => sum(days.map((day) => day.moving_seconds))),
    top_speed: figure(tracked, () => Math.max(0, ...days.map((day) => day.max_speed_kmh ?? 0)) || null),
    cod_jobs: count((job) => due(job) > 0 || paid(job) > 0),
    cod_due: money(due),
    cod_paid: money(paid),
    cod_open: money((job) => (open(job) || job.status === 'on_hold' ? unpaid(job) : 0)),
    cod_failed: money((job) => (wentBack(job) ? unpaid(job) : 0)),
    cod_difference: money((job) => paid(job) - due(job) + (succeeded(job) ? 0 : unpaid(job))),
  };
}
