import { addDays, dateInZone } from '@kerbside/domain/dates/calendar-date';
import { datesUpTo, planDates } from '@kerbside/domain/recurrence/plan-dates';
import type { Actor, Organisation } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError } from '../../platform/errors';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import type { ChoreDay, DailyChore } from '../daily/daily-chore';
import { checkPermission } from '../jobs/changes/check-scope';
import { progressOf, readDueDates, selectMadeRuns } from './due-dates';
import { makeJobs } from './make-jobs';
import { notTried, purgeRuns, type RunOutcome, recordMissed, recordRun } from './run-log';
import { announceSchedule, findSchedule, lockSchedules } from './schedule-access';
import type { RefusedJob, ScheduleRow } from './tables';

/** Runs the first date that is due from `from` on, if any. One date a transaction keeps each of them short. */
async function runNextDate(
  tx: TenantTransaction,
  organisation: Organisation,
  schedule: ScheduleRow,
  days: { today: string; from?: string },
): Promise<(RunOutcome & { date: string }) | undefined> {
  const [due] = await readDueDates(tx, organisation, schedule, days);
  if (!due) return undefined;
  const outcome =
    due.wantedIds.length > 0
      ? await makeJobs(tx, organisation, schedule, due)
      : notTried(due.isSkipped ? 'non_working_day' : 'no_jobs');
  await recordRun(tx, schedule, due, outcome);
  if (!due.isMade && outcome.made_ids.length > 0) {
    const made_count = schedule.made_count + 1;
    await tx.db.updateTable('schedules').set({ made_count }).where('id', '=', schedule.id).execute();
  }
  return { ...outcome, date: due.date };
}

/** Nobody wants a past day's jobs, so after downtime they are only logged. */
async function logMissedDates(
  tx: TenantTransaction,
  { organisation, today }: ChoreDay,
  schedule: ScheduleRow,
) {
  const { rule, checked_date, made_count } = schedule;
  const from = addDays(checked_date, 1);
  if (from >= today || made_count >= (rule.end_after ?? Number.POSITIVE_INFINITY)) return;
  const progress = progressOf(schedule, await selectMadeRuns(tx, [schedule.id], from).execute(), []);
  // A missed date uses up none of the count.
  const plan = planDates({ ...rule, end_after: null }, organisation.nonWorkingDays, from, progress);
  await recordMissed(tx, schedule, datesUpTo(plan, addDays(today, -1)));
}

/** Makes every schedule's jobs for today and its lead time. Its cursor is a schedule's id and its next date. */
export const runSchedules: DailyChore = {
  name: 'run-schedules',
  async step(tx, day) {
    const { organisation, today } = day;
    await lockSchedules(tx);
    const schedule = await tx.db
      .selectFrom('schedules')
      .selectAll()
      .where('is_paused', '=', false)
      .where('checked_date', '<', today)
      .orderBy('id')
      .limit(1)
      .executeTakeFirst();
    if (!schedule) {
      await purgeRuns(tx, today);
      return null;
    }

    const [lastId, nextDate] = day.cursor?.split(' ') ?? [];
    const from = lastId === schedule.id ? nextDate : undefined;
    if (!from) await logMissedDates(tx, day, schedule);
    const run = await runNextDate(tx, organisation, schedule, { today, from });
    if (run) return `${schedule.id} ${addDays(run.date, 1)}`;

    await tx.db.updateTable('schedules').set({ checked_date: today }).where('id', '=', schedule.id).execute();
    announceSchedule(tx, schedule);
    return schedule.id;
  },
};

/** Makes a schedule's due jobs without waiting for midnight. Asking twice makes each once. */
export async function runScheduleNow(services: Pick<Services, 'inTenant'>, actor: Actor, id: string) {
  checkPermission(actor, 'jobs.create');
  const { organisation } = actor;
  const total = { created_count: 0, refused: [] as RefusedJob[] };
  for (let from: string | undefined; ; ) {
    const run = await services.inTenant(organisation.id, async (tx) => {
      await lockSchedules(tx);
      const schedule = await findSchedule(tx, actor, id);
      if (schedule.is_paused) throw new ApiError('conflict', message('schedules.paused'));
      return runNextDate(tx, organisation, schedule, {
        today: dateInZone(tx.now, organisation.timeZone),
        from,
      });
    });
    if (!run) return total;
    total.created_count += run.made_ids.length;
    // A job that is refused on many dates for one reason is listed once.
    const isListed = (job: RefusedJob) =>
      total.refused.some((other) => other.id === job.id && other.message === job.message);
    total.refused.push(...run.refused.filter((job) => !isListed(job)));
    from = addDays(run.date, 1);
  }
}
