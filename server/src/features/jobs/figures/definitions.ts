import {
  isClosed,
  isCompleted,
  JOB_STATUSES,
  type JobStatus,
  OUTCOMES,
} from '@kerbside/domain/jobs/job-status';
import { type FigureName, ON_PLAN_MINUTES } from '@kerbside/domain/reports/figures';
import { type RawBuilder, sql } from 'kysely';
import { anyText } from '../../../platform/database/any-of';
import { STOPPED } from '../views/lateness';
import type { FactName } from './facts';

/** SQL over a job's facts. A list reads them from the job, and a report from its tally of jobs that are alike. */
export type Formula = (fact: (name: FactName) => RawBuilder<unknown>) => RawBuilder<unknown>;

/** A figure is about the jobs that `where` picks, and opens exactly those. With nothing more, it counts them. */
export interface Definition {
  where: Formula;
  /** Their percentage of these jobs. */
  among?: Formula;
  /** What they add up to. */
  sum?: Formula;
  /** Their mean. */
  average?: Formula;
}

const all =
  (...tests: Formula[]): Formula =>
  (fact) =>
    sql`(${sql.join(
      tests.map((test) => test(fact)),
      sql` and `,
    )})`;

const is =
  (name: FactName, comparison: '=' | '<' | '<=' | '>' | '>=', value: number | string | boolean): Formula =>
  (fact) =>
    sql`${fact(name)} ${sql.raw(comparison)} ${sql.lit(value)}`;

const isKnown =
  (name: FactName): Formula =>
  (fact) =>
    sql`${fact(name)} is not null`;

const hasStatus =
  (statuses: readonly JobStatus[]): Formula =>
  (fact) =>
    sql`${fact('status')} = ${anyText(statuses)}`;

const finished = hasStatus(OUTCOMES);
const succeeded = hasStatus(JOB_STATUSES.filter(isCompleted));
const failed = hasStatus(['failed']);
const open = hasStatus(JOB_STATUSES.filter((status) => !isClosed(status) && status !== 'on_hold'));
const firstAttempt = is('attempt', '=', 1);

const isLate = is('is_late', '=', true);
const onTime = all(finished, is('is_late', '=', false));
const finishedLate = all(finished, isLate);

const planned = all(finished, isKnown('minutes_behind_plan'));
const onPlan = all(
  finished,
  is('minutes_behind_plan', '>=', -ON_PLAN_MINUTES),
  is('minutes_behind_plan', '<=', ON_PLAN_MINUTES),
);

const timed = all(finished, is('is_timed', '=', true));
const inDoorBand = (band: number) => all(finished, is('door_band', '=', band));

/** Its distance and speed are its vehicle's, so those figures open the visits that were made on the way. */
const tracked = { where: all(finished, is('is_tracked', '=', true)) };

const hasMoney = is('is_due', '=', true);
const isUnderpaid = is('balance_sign', '<', 0);
const unpaid: Formula = (fact) => sql`${fact('due')} - ${fact('paid')}`;

export const DEFINITIONS: Record<FigureName, Definition> = {
  jobs: { where: () => sql`true` },
  deliveries: { where: is('type', '=', 'Delivery') },
  collections: { where: is('type', '=', 'Collection') },
  finished: { where: finished },
  completed: { where: hasStatus(['completed']) },
  completed_partial: { where: hasStatus(['completed_partial']) },
  failed: { where: failed },
  open: { where: open },
  stopped: { where: hasStatus(STOPPED) },
  success_rate: { where: succeeded, among: finished },

  first_attempt_rate: { where: all(succeeded, firstAttempt), among: all(finished, firstAttempt) },
  succeeded_first: { where: all(succeeded, firstAttempt) },
  succeeded_second: { where: all(succeeded, is('attempt', '=', 2)) },
  succeeded_later: { where: all(succeeded, is('attempt', '>', 2)) },
  failed_first: { where: all(failed, firstAttempt) },
  failed_again: { where: all(failed, is('attempt', '>', 1)) },

  on_time: { where: onTime },
  finished_late: { where: finishedLate },
  overdue: { where: all(open, isLate) },
  on_time_rate: { where: onTime, among: finished },
  average_delay: { where: finishedLate, average: (fact) => sql`60 * ${fact('minutes_late')}` },

  planned_visits: { where: planned },
  ahead_of_plan: { where: all(finished, is('minutes_behind_plan', '<', -ON_PLAN_MINUTES)) },
  on_plan: { where: onPlan },
  behind_plan: { where: all(finished, is('minutes_behind_plan', '>', ON_PLAN_MINUTES)) },
  on_plan_rate: { where: onPlan, among: planned },
  average_gap: { where: planned, average: (fact) => sql`60 * abs(${fact('minutes_behind_plan')})` },

  timed_visits: { where: timed },
  door_under_2: { where: inDoorBand(1) },
  door_under_5: { where: inDoorBand(2) },
  door_under_10: { where: inDoorBand(3) },
  door_longer: { where: inDoorBand(4) },
  average_door_time: { where: timed, average: (fact) => sql`date_part('epoch', ${fact('door_time')})` },

  tracked_visits: tracked,
  distance: tracked,
  distance_per_visit: tracked,
  moving_time: tracked,
  top_speed: tracked,

  cod_jobs: { where: (fact) => sql`(${hasMoney(fact)} or ${fact('is_paid')})` },
  cod_due: { where: hasMoney, sum: (fact) => fact('due') },
  cod_paid: { where: is('is_paid', '=', true), sum: (fact) => fact('paid') },
  cod_open: {
    where: all(isUnderpaid, hasStatus(JOB_STATUSES.filter((status) => !isClosed(status)))),
    sum: unpaid,
  },
  cod_failed: { where: all(isUnderpaid, hasStatus(['failed', 'return'])), sum: unpaid },
  cod_difference: {
    where: (fact) => sql`(${all(isUnderpaid, succeeded)(fact)} or ${is('balance_sign', '>', 0)(fact)})`,
    sum: (fact) => sql`${fact('paid')} - ${fact('due')}`,
  },
};

export function factsOf(figure: FigureName): FactName[] {
  const asked = new Set<FactName>();
  const { where, among, sum, average } = DEFINITIONS[figure];
  for (const formula of [where, among, sum, average]) {
    formula?.((name) => {
      asked.add(name);
      return sql``;
    });
  }
  return [...asked];
}
