import type { LiveTag } from '@kerbside/domain/live/live-messages';
import { type SqlBool, sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import type { Tables } from '../../platform/database/tables';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError, invalidField, notFound } from '../../platform/errors';
import type { Audience } from '../../platform/live/audiences';
import { message } from '../../platform/messages';
import { audiencesOfJob } from '../jobs/job-access';
import type { Plan } from './tables';

type PlanGroups = Pick<Tables['route_plans'], 'group_ids' | 'contractor_group_ids'>;

const GROUP_COLUMNS = ['group_ids', 'contractor_group_ids'] as const;
export const HEAD_COLUMNS = [
  ...(['id', 'kind', 'name', 'date', 'version', 'status', 'failure'] as const),
  ...(['before', 'source', 'notice', 'updated_at', 'updated_by'] as const),
];
export const PLAN_COLUMNS = [
  ...HEAD_COLUMNS,
  ...(['settings', 'routes', 'jobs', 'unplanned', 'removed_job_ids', 'sent_job_ids'] as const),
];

/** `<@` asks whether an actor reaches all of a plan's jobs, and `&&` whether they reach any. */
function reaches({ scope }: Actor, operator: '<@' | '&&') {
  const within = (column: string, ids: string[] | null) =>
    ids ? sql`${sql.ref(`route_plans.${column}`)} ${sql.raw(operator)} ${ids}::uuid[]` : sql`true`;
  return sql<SqlBool>`(${within('group_ids', scope.groupIds)} and ${within('contractor_group_ids', scope.contractorGroupIds)})`;
}

/** A plan is for those who belong to the groups of all of its jobs. */
export function reachedPlans(tx: TenantTransaction, actor: Actor) {
  return tx.db.selectFrom('route_plans').where(reaches(actor, '<@'));
}

export async function findPlan(
  tx: TenantTransaction,
  actor: Actor,
  id: string,
  { lock = false } = {},
): Promise<Plan> {
  const plan = await reachedPlans(tx, actor)
    .select(PLAN_COLUMNS)
    .where('id', '=', id)
    .$if(lock, (query) => query.forNoKeyUpdate())
    .executeTakeFirst();
  if (plan) return plan;
  const shared = tx.db
    .selectFrom('route_plans')
    .select('id')
    .where('id', '=', id)
    .where(reaches(actor, '&&'));
  throw (await shared.executeTakeFirst())
    ? new ApiError('forbidden', message('routing.needsAllGroups'))
    : notFound();
}

export function checkNotPlanning({ status }: Plan): void {
  if (status === 'planning') throw new ApiError('conflict', message('routing.isPlanning'));
}

/** Locks a plan that is still as the caller saw it, so that nobody overwrites what they have not seen. */
export async function lockSeenPlan(
  tx: TenantTransaction,
  actor: Actor,
  id: string,
  version: number,
): Promise<Plan> {
  const plan = await findPlan(tx, actor, id, { lock: true });
  checkNotPlanning(plan);
  if (plan.version === version) return plan;
  const text = message('routing.changedMeanwhile', { name: plan.updated_by });
  throw new ApiError('conflict', text, [{ field: 'version', codes: ['conflict'], message: text }]);
}

/** Holds the day's names until the transaction ends, and answers the plan that has this one. */
export async function lockName(
  tx: TenantTransaction,
  date: string,
  name: string,
): Promise<string | undefined> {
  await tx.lock(`route names ${date}`);
  const holder = await tx.db
    .selectFrom('route_plans')
    .select('id')
    .where('date', '=', date)
    .where(sql<boolean>`lower(name) = lower(${name})`)
    .executeTakeFirst();
  return holder?.id;
}

export async function checkNameIsFree(tx: TenantTransaction, { id, date, name }: Plan): Promise<void> {
  if (((await lockName(tx, date, name)) ?? id) !== id)
    throw invalidField('name', 'is already taken', message('routing.nameTaken', { name }));
}

export function groupsOf({ jobs }: Pick<Plan, 'jobs'>): PlanGroups {
  return {
    group_ids: [...new Set(jobs.map((job) => job.group_id))],
    contractor_group_ids: [...new Set(jobs.map((job) => job.contractor_group_id))],
  };
}

export function announcePlan(
  tx: TenantTransaction,
  id: string,
  groups: PlanGroups,
  ...tags: LiveTag[]
): void {
  // Whoever reaches all of its jobs reaches the first.
  const [[group_id = null], [contractor_group_id = null]] = [groups.group_ids, groups.contractor_group_ids];
  const heardBy: Audience[] = audiencesOfJob({ group_id, contractor_group_id });
  for (const audience of heardBy) for (const tag of tags) tx.announce(audience, tag, [id]);
}

/** Writes a plan as its next version. The caller holds its lock, or its name's if it is new. */
export async function storePlan(tx: TenantTransaction, author: string, next: Plan): Promise<Plan> {
  const plan = { ...next, version: next.version + 1, updated_at: tx.now, updated_by: author };
  const row = {
    ...plan,
    settings: JSON.stringify(plan.settings),
    routes: JSON.stringify(plan.routes),
    jobs: JSON.stringify(plan.jobs),
    unplanned: JSON.stringify(plan.unplanned),
    before: plan.before && JSON.stringify(plan.before),
  };
  const groups = groupsOf(plan);
  const write =
    next.version === 0
      ? tx.db
          .insertInto('route_plans')
          .values({ ...row, ...groups })
          .returning(GROUP_COLUMNS)
      : tx.db
          .updateTable('route_plans')
          // An emptied plan keeps its groups, as one with none would be everybody's.
          .set(plan.jobs.length > 0 ? { ...row, ...groups } : row)
          .where('id', '=', plan.id)
          .returning(GROUP_COLUMNS);
  announcePlan(tx, plan.id, await write.executeTakeFirstOrThrow(), 'RoutePlan', 'RouteProgress');
  return plan;
}

/** Its jobs keep whatever it gave them. A run that is under way finds itself gone, and ends. */
export async function deletePlan(tx: TenantTransaction, actor: Actor, id: string): Promise<void> {
  await findPlan(tx, actor, id, { lock: true });
  const groups = await tx.db
    .deleteFrom('route_plans')
    .where('id', '=', id)
    .returning(GROUP_COLUMNS)
    .executeTakeFirstOrThrow();
  announcePlan(tx, id, groups, 'RoutePlan', 'RouteProgress');
}
