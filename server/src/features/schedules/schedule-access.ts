import { type Expression, type SqlBool, sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { notFound } from '../../platform/errors';
import { audiencesOfJob } from '../jobs/job-access';
import type { ScheduleRow } from './tables';

/** A schedule with no group may hold anyone's jobs, so it takes an unlimited user. A contractor reaches none. */
export function scheduleInScope(
  { scope }: Actor,
  table: 'schedules' | 'schedule_runs' = 'schedules',
): Expression<SqlBool> {
  if (scope.contractorGroupIds) return sql`false`;
  return scope.groupIds ? sql`${sql.ref(`${table}.group_id`)} = ${anyOf(scope.groupIds)}` : sql`true`;
}

/** Every change to a schedule and every run takes it first, before any lock of the jobs'. */
export function lockSchedules(tx: TenantTransaction): Promise<void> {
  return tx.lock('schedules');
}

export function findSchedule(tx: TenantTransaction, actor: Actor, id: string): Promise<ScheduleRow> {
  return tx.db
    .selectFrom('schedules')
    .selectAll()
    .where('id', '=', id)
    .where(scheduleInScope(actor))
    .executeTakeFirstOrThrow(notFound);
}

export function announceSchedule(
  tx: TenantTransaction,
  { id, group_id }: Pick<ScheduleRow, 'id' | 'group_id'>,
) {
  for (const audience of audiencesOfJob({ group_id, contractor_group_id: null }))
    tx.announce(audience, 'Schedule', [id]);
}
