import { addDays } from '@kerbside/domain/dates/calendar-date';
import type { Occurrence } from '@kerbside/domain/recurrence/occurrences';
import type { RunReason, RunStatus } from '@kerbside/domain/recurrence/schedule';
import { sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import { insertRows } from '../../platform/database/insert-rows';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { newId } from '../../platform/ids';
import { containing } from '../jobs/views/text-search';
import { announceSchedule, scheduleInScope } from './schedule-access';
import type { RunSearch, RunView } from './schemas';
import type { RunRow, ScheduleRow } from './tables';

const LOG_DAYS = 400;

export type RunOutcome = Pick<RunRow, 'made_ids' | 'reassigned_count' | 'refused' | 'reason'>;

export const notTried = (reason: RunReason): RunOutcome => ({
  made_ids: [],
  reassigned_count: 0,
  refused: [],
  reason,
});

function toRow(
  tx: TenantTransaction,
  schedule: ScheduleRow,
  { date, ruleDates }: Occurrence,
  outcome: RunOutcome,
) {
  const { id: schedule_id, name, rule, group_id } = schedule;
  return {
    id: newId(),
    schedule_id,
    name,
    rule,
    group_id,
    date,
    rule_dates: ruleDates,
    ran_at: tx.now,
    ...outcome,
  };
}

/** A date has one entry, to which a later try adds. Its time is that of the last try that made a job. */
export async function recordRun(
  tx: TenantTransaction,
  schedule: ScheduleRow,
  occurrence: Occurrence,
  outcome: RunOutcome,
): Promise<void> {
  const addToEarlier = sql`on conflict (organisation_id, schedule_id, date) do update set
    name = excluded.name, rule = excluded.rule, group_id = excluded.group_id, rule_dates = excluded.rule_dates,
    reason = excluded.reason, refused = excluded.refused,
    made_ids = schedule_runs.made_ids || excluded.made_ids,
    reassigned_count = schedule_runs.reassigned_count + excluded.reassigned_count,
    ran_at = case when excluded.made_ids = '{}' then schedule_runs.ran_at else excluded.ran_at end`;
  await insertRows(tx, 'schedule_runs', [toRow(tx, schedule, occurrence, outcome)], addToEarlier);
  announceSchedule(tx, schedule);
}

/** Logs the dates that passed with no run. One that was tried ahead keeps its entry. */
export async function recordMissed(tx: TenantTransaction, schedule: ScheduleRow, passed: Occurrence[]) {
  const rows = passed.map((occurrence) =>
    toRow(tx, schedule, occurrence, notTried(occurrence.isSkipped ? 'non_working_day' : 'missed')),
  );
  await insertRows(tx, 'schedule_runs', rows, sql`on conflict do nothing`);
}

export async function purgeRuns(tx: TenantTransaction, today: string): Promise<void> {
  await tx.db.deleteFrom('schedule_runs').where('date', '<', addDays(today, -LOG_DAYS)).execute();
}

function statusOf(createdCount: number, refusedCount: number): RunStatus {
  if (createdCount === 0) return 'not_scheduled';
  return refusedCount > 0 ? 'partially_scheduled' : 'success';
}

export async function searchRuns(
  tx: TenantTransaction,
  actor: Actor,
  { query, date, page, limit }: RunSearch,
): Promise<{ rows: RunView[]; total: number }> {
  let matching = tx.db.selectFrom('schedule_runs').where(scheduleInScope(actor, 'schedule_runs'));
  if (query) matching = matching.where('name', 'ilike', containing(query));
  if (date) matching = matching.where('date', '=', date);

  const { total } = await matching.select(sql<number>`count(*)`.as('total')).executeTakeFirstOrThrow();
  const runs = await matching
    .select(['id', 'schedule_id', 'name', 'rule', 'date', 'reassigned_count', 'reason', 'refused', 'ran_at'])
    .select(sql<number>`cardinality(made_ids)`.as('created_count'))
    .orderBy('ran_at', 'desc')
    .orderBy('id', 'desc')
    .limit(limit)
    .offset((page - 1) * limit)
    .execute();
  const rows = runs.map((run) => ({
    ...run,
    status: statusOf(run.created_count, run.refused.length),
    ran_at: run.ran_at.toISOString(),
  }));
  return { rows, total };
}
