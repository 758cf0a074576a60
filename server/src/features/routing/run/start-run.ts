import type { SendMode } from '@kerbside/domain/routing/plan';
import { sql } from 'kysely';
import type { Actor } from '../../../platform/actor';
import { addSeconds, systemClock } from '../../../platform/clock';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { forbidden } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import type { TaskName } from '../../../platform/queue/task';
import { announcePlan, findPlan, groupsOf, PLAN_COLUMNS, storePlan } from '../plan-store';
import type { Plan, Run } from '../tables';

export interface RunEntry {
  run_id: string;
  is_small: boolean;
}

/** Each has a worker of its own, so a driver's route never waits for someone's fleet. */
export const SMALL_RUNS: TaskName<RunEntry> = { name: 'plan-small' };
export const LARGE_RUNS: TaskName<RunEntry> = { name: 'plan-large' };
export const WATCH_RUN: TaskName<RunEntry> = { name: 'watch-plan' };

const MOST_JOBS_OF_A_SMALL_RUN = 100;
const MOST_SECONDS_OF_A_SMALL_RUN = 5;
const WATCH_SECONDS = 5;

/** A run's liveness goes by the database's clock, which all processes share. */
export const DATABASE_NOW = sql<Date>`clock_timestamp()`;

export function queueRun(tx: TenantTransaction, entry: RunEntry): void {
  tx.enqueue(entry.is_small ? SMALL_RUNS : LARGE_RUNS, entry);
}

export function queueWatch(tx: TenantTransaction, entry: RunEntry): void {
  tx.enqueue(WATCH_RUN, entry, addSeconds(systemClock(), WATCH_SECONDS));
}

/** Stores a plan and queues it to be optimised. Until the run ends, nothing else changes the plan. */
export async function startRun(
  tx: TenantTransaction,
  actor: Actor,
  next: Plan,
  sendMode?: SendMode,
): Promise<Plan> {
  if (!actor.id) throw forbidden();
  const plan = await storePlan(tx, actor.name, { ...next, status: 'planning' });
  const id = newId();
  await tx.db.deleteFrom('route_runs').where('plan_id', '=', plan.id).execute();
  await tx.db
    .insertInto('route_runs')
    .values({
      ...{ id, plan_id: plan.id, user_id: actor.id, status_before: next.status, send_mode: sendMode ?? null },
      ...{ claim: null, tries: 0, heartbeat_at: DATABASE_NOW },
      ...{ stage: 'queued' as const, share: 0, best: null, is_stopping: false },
    })
    .execute();
  const is_small =
    plan.jobs.length <= MOST_JOBS_OF_A_SMALL_RUN &&
    (plan.settings.search_seconds ?? 0) <= MOST_SECONDS_OF_A_SMALL_RUN;
  queueRun(tx, { run_id: id, is_small });
  queueWatch(tx, { run_id: id, is_small });
  return plan;
}

/** Removes a run and answers its plan, locked; or nothing if the run has ended or passed to another worker. */
export async function endRun(
  tx: TenantTransaction,
  run: Pick<Run, 'id' | 'plan_id' | 'claim'>,
): Promise<Plan | null> {
  const plan = await tx.db
    .selectFrom('route_plans')
    .select(PLAN_COLUMNS)
    .where('id', '=', run.plan_id)
    .forNoKeyUpdate()
    .executeTakeFirst();
  const { numDeletedRows } = await tx.db
    .deleteFrom('route_runs')
    .where('id', '=', run.id)
    .where('claim', 'is not distinct from', run.claim)
    .executeTakeFirst();
  return plan && numDeletedRows > 0 ? plan : null;
}

/** The plan keeps the routes that it had, and no job is touched. */
export async function failRun(tx: TenantTransaction, run: Run, failure: string): Promise<void> {
  const plan = await endRun(tx, run);
  if (plan) await storePlan(tx, plan.updated_by, { ...plan, status: 'failed', failure });
}

/** With `keep`, the worker ends with the best routes so far. Otherwise, or before there are any, the plan stays as it was. */
export async function stopRun(tx: TenantTransaction, actor: Actor, id: string, keep: boolean): Promise<void> {
  const plan = await findPlan(tx, actor, id, { lock: true });
  const run = await tx.db
    .selectFrom('route_runs')
    .selectAll()
    .where('plan_id', '=', id)
    .forUpdate()
    .executeTakeFirst();
  if (!run) return;
  if (keep && (run.best || run.stage === 'optimising')) {
    await tx.db.updateTable('route_runs').set({ is_stopping: true }).where('plan_id', '=', id).execute();
    return announcePlan(tx, id, groupsOf(plan), 'RouteProgress');
  }
  await tx.db.deleteFrom('route_runs').where('plan_id', '=', id).execute();
  await storePlan(tx, actor.name, { ...plan, status: run.status_before });
}
