import { addDays } from '@kerbside/domain/dates/calendar-date';
import {
  datesUpTo,
  type PlannedDate,
  type Progress,
  planDates,
} from '@kerbside/domain/recurrence/plan-dates';
import { type SqlBool, sql } from 'kysely';
import type { Organisation } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { RunRow, ScheduleRow } from './tables';

/** How far back a run may have served a date that has since moved. */
const LOOK_BACK_DAYS = 31;

type MadeRun = Pick<RunRow, 'date' | 'rule_dates'>;

/** The runs that made jobs, and that bear on the dates from `from` on. */
export function selectMadeRuns(tx: TenantTransaction, scheduleIds: string[], from: string) {
  return tx.db
    .selectFrom('schedule_runs')
    .select(['schedule_id', 'date', 'rule_dates'])
    .where('schedule_id', '=', anyOf(scheduleIds))
    .where('date', '>=', addDays(from, -LOOK_BACK_DAYS))
    .where(sql<SqlBool>`made_ids <> '{}'`);
}

/** `sourceDates` are those of its jobs. If all came from one day, that day has its jobs and uses up no count. */
export function progressOf(schedule: ScheduleRow, runs: MadeRun[], sourceDates: string[]): Progress {
  const made = runs.map(({ date, rule_dates }) => ({ date, ruleDates: rule_dates }));
  const [date, another] = new Set(sourceDates);
  return {
    madeCount: schedule.made_count,
    made: date && !another ? [...made, { date, ruleDates: [] }] : made,
  };
}

export interface DueDate extends PlannedDate {
  /** The schedule's jobs to make. None if it is skipped, or the schedule is empty. */
  wantedIds: string[];
}

/** The dates from `from` to the end of the lead time that are not settled. Each job is wanted once on each. */
export async function readDueDates(
  tx: TenantTransaction,
  { nonWorkingDays }: Organisation,
  schedule: ScheduleRow,
  { today, from = today }: { today: string; from?: string },
): Promise<DueDate[]> {
  const runs = await selectMadeRuns(tx, [schedule.id], from).select('made_ids').execute();
  const jobs = await tx.db
    .selectFrom('schedule_jobs')
    .select(['id', 'source_date'])
    .where('schedule_id', '=', schedule.id)
    .execute();
  const sourceDates = jobs.map(({ source_date }) => source_date);
  const plan = planDates(schedule.rule, nonWorkingDays, from, progressOf(schedule, runs, sourceDates));

  return datesUpTo(plan, addDays(today, schedule.lead_days)).flatMap((planned) => {
    const madeIds = new Set(runs.find(({ date }) => date === planned.date)?.made_ids);
    const wanted = planned.isSkipped
      ? []
      : jobs.filter(({ id, source_date }) => source_date !== planned.date && !madeIds.has(id));
    return planned.isMade && wanted.length === 0 ? [] : { ...planned, wantedIds: wanted.map(({ id }) => id) };
  });
}
