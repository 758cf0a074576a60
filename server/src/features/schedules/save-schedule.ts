import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import { PROBLEM_CODES } from '@kerbside/domain/fields/field-problem';
import { findRuleProblems } from '@kerbside/domain/recurrence/rule';
import { MAX_SCHEDULES } from '@kerbside/domain/recurrence/schedule';
import { sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError, invalidField, invalidFields, toFieldError } from '../../platform/errors';
import { newId } from '../../platform/ids';
import { domainText, message } from '../../platform/messages';
import { checkGroup, onlyGroupOf } from '../contacts/save-contact';
import { checkPermission } from '../jobs/changes/check-scope';
import { checkStatusInUse, readInputRules } from '../jobs/changes/input-rules';
import { findAssignableVehicle, readReferences, resolveReferences } from '../jobs/changes/references';
import { addScheduleJobs } from './add-schedule-jobs';
import { announceSchedule, findSchedule, lockSchedules } from './schedule-access';
import type { Addition, NewSchedule, ScheduleChange } from './schemas';
import type { ScheduleRow } from './tables';

/** What a schedule already holds is not judged again: its van may have been deleted since. */
async function checkChange(
  tx: TenantTransaction,
  actor: Actor,
  change: ScheduleChange,
  before?: ScheduleRow,
) {
  const { rule, vehicle_id, job_status, group_id } = change;
  const problems = (rule ? findRuleProblems(rule) : []).map(({ field, key }) => ({
    field: `rule.${field}`,
    codes: ['invalid'],
    message: domainText(key),
  }));
  if (problems.length > 0) throw invalidFields(problems);

  if (group_id !== undefined) {
    checkGroup(actor, group_id);
    const { problems: unknown } = resolveReferences(
      { group_id },
      await readReferences(tx, [{ group_id }]),
      {},
    );
    if (unknown.length > 0) throw invalidFields(unknown.map(toFieldError));
  }
  if (vehicle_id && vehicle_id !== before?.vehicle_id) {
    checkPermission(actor, 'jobs.assign');
    await findAssignableVehicle(tx, actor, vehicle_id);
  }
  if (job_status && job_status !== before?.job_status)
    checkStatusInUse(
      await readInputRules(tx, actor, []),
      { type: 'Delivery', resume_status: null },
      job_status,
    );
}

async function checkJobsAreOf(tx: TenantTransaction, scheduleId: string, groupId: string): Promise<void> {
  const stranger = await tx.db
    .selectFrom('schedule_jobs')
    .select('do_number')
    .where('schedule_id', '=', scheduleId)
    .where('group_id', 'is distinct from', groupId)
    .executeTakeFirst();
  if (stranger)
    throw invalidField(
      'group_id',
      'invalid',
      message('schedules.holdsOtherGroup', { number: stranger.do_number }),
    );
}

export async function createSchedule(
  tx: TenantTransaction,
  actor: Actor,
  { job_ids, ...given }: NewSchedule,
): Promise<{ id: string } & Addition> {
  await lockSchedules(tx);
  const schedule = {
    lead_days: 0,
    keeps_drivers: true,
    is_paused: false,
    ...given,
    id: newId(),
    group_id: given.group_id ?? onlyGroupOf(actor),
    made_count: 0,
    checked_date: dateInZone(tx.now, actor.organisation.timeZone),
    created_at: tx.now,
  };
  await checkChange(tx, actor, schedule);
  const { count } = await tx.db
    .selectFrom('schedules')
    .select(sql<number>`count(*)`.as('count'))
    .executeTakeFirstOrThrow();
  if (count >= MAX_SCHEDULES)
    throw new ApiError('invalid_data', message('schedules.tooMany', { limit: MAX_SCHEDULES }));

  await tx.db.insertInto('schedules').values(schedule).execute();
  announceSchedule(tx, schedule);
  if (!job_ids) return { id: schedule.id, added_count: 0, refused: [] };

  const addition = await addScheduleJobs(tx, actor, schedule.id, job_ids);
  if (addition.added_count === 0) {
    const reasons = [...new Set(addition.refused.map((job) => job.message))].join(' ');
    throw invalidField('job_ids', PROBLEM_CODES.taken, message('schedules.noneAdded', { reasons }));
  }
  return { id: schedule.id, ...addition };
}

/** Jobs that were made already stay as they are. */
export async function updateSchedule(
  tx: TenantTransaction,
  actor: Actor,
  id: string,
  change: ScheduleChange,
) {
  await lockSchedules(tx);
  const before = await findSchedule(tx, actor, id);
  await checkChange(tx, actor, change, before);
  if (change.group_id) await checkJobsAreOf(tx, id, change.group_id);

  // The dates that passed in a pause were not missed.
  const isResumed = before.is_paused && change.is_paused === false;
  const checked_date = isResumed ? dateInZone(tx.now, actor.organisation.timeZone) : before.checked_date;
  await tx.db
    .updateTable('schedules')
    .set({ ...change, checked_date })
    .where('id', '=', id)
    .execute();
  announceSchedule(tx, before);
  announceSchedule(tx, { ...before, ...change });
}

/** Its log stays, and so do the jobs that it made. */
export async function deleteSchedule(tx: TenantTransaction, actor: Actor, id: string): Promise<void> {
  await lockSchedules(tx);
  const schedule = await findSchedule(tx, actor, id);
  await tx.db.deleteFrom('schedules').where('id', '=', id).execute();
  announceSchedule(tx, schedule);
}
