import type { DeliveryStatus, WebhookSource } from '@kerbside/domain/webhooks/webhook-rules';
import { type SqlBool, sql } from 'kysely';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { notFound } from '../../../platform/errors';
import type { PageQuery } from '../../../platform/http/paging';
import { PENDING_STAGES } from '../tables';
import type { DeliveryView } from './schemas';

interface LogFilter extends PageQuery {
  status?: DeliveryStatus;
  source?: WebhookSource;
  user_id?: string;
  job_id?: string;
  query?: string;
}

const STATUS = sql<DeliveryStatus>`case when stage = any(${[...PENDING_STAGES]}::text[]) then 'pending' else stage end`;

const fromDeliveries = (tx: TenantTransaction) =>
  tx.db
    .selectFrom('webhook_deliveries as log')
    .innerJoin('webhook_endpoints', 'webhook_endpoints.id', 'log.endpoint_id');

async function readViews(matching: ReturnType<typeof fromDeliveries>): Promise<DeliveryView[]> {
  const rows = await matching
    .leftJoin('users', 'users.id', 'webhook_endpoints.user_id')
    .leftJoin('jobs', (join) => join.onRef('jobs.id', '=', 'log.job_id').on('jobs.deleted_at', 'is', null))
    .select([
      'log.id',
      'log.source',
      'event',
      'log.do_number',
      'log.url',
      'tries',
      'response_status',
      'message',
    ])
    .select(['log.created_at', 'tried_at', 'due_at', 'stage', 'job_id', 'jobs.date', STATUS.as('status')])
    .select(sql<string | null>`trim(users.first_name || ' ' || users.last_name)`.as('user_name'))
    .execute();
  return rows.map(({ stage, due_at, job_id, date, ...row }) => ({
    ...row,
    job: job_id && date ? { id: job_id, date } : null,
    created_at: row.created_at.toISOString(),
    tried_at: row.tried_at?.toISOString() ?? null,
    next_try_at: stage === 'queued' ? due_at.toISOString() : null,
  }));
}

export async function findDelivery(tx: TenantTransaction, id: string): Promise<DeliveryView> {
  const [delivery] = await readViews(fromDeliveries(tx).where('log.id', '=', id));
  if (!delivery) throw notFound();
  return delivery;
}

/** Newest first. The counts take no notice of the filter by status. */
export async function searchDeliveries(tx: TenantTransaction, filter: LogFilter) {
  const { status, source, user_id, job_id, query, page, limit } = filter;
  let matching = fromDeliveries(tx);
  if (source) matching = matching.where('log.source', '=', source);
  if (user_id) matching = matching.where('user_id', '=', user_id);
  if (job_id) matching = matching.where('job_id', '=', job_id);
  if (query)
    matching = matching.where(
      sql<SqlBool>`strpos(lower(concat_ws(' ', log.do_number, log.url, log.id)), lower(${query})) > 0`,
    );

  const tally = await matching
    .select([STATUS.as('shown'), sql<number>`count(*)::int`.as('count')])
    .groupBy('shown')
    .execute();
  const rows = await readViews(
    (status ? matching.where(STATUS, '=', status) : matching)
      .orderBy('log.id', 'desc')
      .limit(limit)
      .offset((page - 1) * limit),
  );
  return {
    rows,
    total: tally
      .filter(({ shown }) => shown === (status ?? shown))
      .reduce((sum, { count }) => sum + count, 0),
    counts: Object.fromEntries(tally.map(({ shown, count }) => [shown, count])),
  };
}
