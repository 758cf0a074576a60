import { type SqlBool, sql } from 'kysely';
import { anyOf } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';

/**
 * By job id, the user who chose each job's own URL: the last to change it, or else the one who made the job with it. A
 * reattempt carries the URL over, so earlier attempts count. A job that Kerbside gave its URL has no entry.
 */
export async function readUrlAuthors(tx: TenantTransaction, jobIds: string[]): Promise<Map<string, string>> {
  if (jobIds.length === 0) return new Map();
  const isChange = sql<SqlBool>`'webhook_url' = any(entry.changed_fields)`;
  const rows = await tx.db
    .selectFrom('jobs')
    .innerJoin('jobs as attempts', (join) =>
      join
        .onRef('attempts.tracking_token', '=', 'jobs.tracking_token')
        .onRef('attempts.webhook_url', '=', 'jobs.webhook_url')
        .onRef('attempts.attempt', '<=', 'jobs.attempt'),
    )
    .innerJoin('job_milestones as entry', 'entry.job_id', 'attempts.id')
    .distinctOn('jobs.id')
    .select(['jobs.id', 'entry.actor_kind', 'entry.actor_id'])
    .where('jobs.id', '=', anyOf(jobIds))
    .where((where) => where.or([isChange, where('entry.event', '=', 'created')]))
    .orderBy('jobs.id')
    .orderBy(sql`case when ${isChange} then attempts.attempt end desc nulls last`)
    .orderBy('attempts.attempt')
    .orderBy('entry.number', 'desc')
    .execute();
  return new Map(
    rows.flatMap(({ id, actor_kind, actor_id }) =>
      actor_kind === 'user' && actor_id ? [[id, actor_id] as const] : [],
    ),
  );
}
