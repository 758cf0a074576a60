import { type SqlBool, sql } from 'kysely';
import { anyOf } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import type { TaskName } from '../../../platform/queue/task';

// All of these need `lockWebhooks`.

export const SEND_WEBHOOKS: TaskName<{ rings_at?: string }> = { name: 'send-webhooks' };

/** Lanes are indexed, and an index's entries have a limit. */
const MAX_LANE_LENGTH = 400;

/** Spelt out, so that the partial indexes serve. */
export const IS_IN_LINE = sql<SqlBool>`stage in ('queued', 'sending')`;

/** Wherever none of a job's deliveries to one place is in line, puts the earliest that waits there. Answers their lanes. */
export async function lineUpNext(tx: TenantTransaction, jobIds: string[]): Promise<string[]> {
  const { rows } = await sql<{ lane: string }>`update webhook_deliveries set stage = 'queued'
    where stage = 'waiting' and id = any(array(
      select distinct on (job_id, endpoint_id, source) id from webhook_deliveries
      where job_id = ${anyOf(jobIds)} and stage in ('waiting', 'queued', 'sending')
      order by job_id, endpoint_id, source, stage = 'waiting', number
    ))
    returning lane`.execute(tx.db);
  return rows.map(({ lane }) => lane);
}

/** Sees that the sending task will run when the next retry or lease falls due, with one queue entry for them all. */
export async function setAlarm(tx: TenantTransaction): Promise<void> {
  const next = await tx.db
    .selectFrom('webhook_deliveries')
    .select('due_at')
    .where(IS_IN_LINE)
    .where('due_at', '>', tx.now)
    .orderBy('due_at')
    .limit(1)
    .executeTakeFirst();
  if (!next) return;
  const rings_at = next.due_at;
  const moved = await tx.db
    .insertInto('webhook_alarms')
    .values({ rings_at })
    .onConflict((conflict) =>
      conflict
        .column('organisation_id')
        .doUpdateSet({ rings_at })
        .where(sql<SqlBool>`webhook_alarms.rings_at > ${rings_at} or webhook_alarms.rings_at <= ${tx.now}`),
    )
    .returning('rings_at')
    .executeTakeFirst();
  if (moved) tx.enqueue(SEND_WEBHOOKS, { rings_at: rings_at.toISOString() }, rings_at);
}

export async function retryLaneNow(tx: TenantTransaction, lane: string): Promise<void> {
  const { numUpdatedRows } = await tx.db
    .updateTable('webhook_deliveries')
    .set({ due_at: tx.now })
    .where('lane', '=', lane)
    .where(sql<SqlBool>`stage = 'queued'`)
    .executeTakeFirst();
  if (numUpdatedRows > 0) tx.enqueue(SEND_WEBHOOKS, {});
}

/** A lane for each endpoint. A part of a path with a digit in it is taken for an id, lest every job have a lane. */
export function laneOfUrl(url: string): string {
  if (!URL.canParse(url)) return url.slice(0, MAX_LANE_LENGTH);
  const { origin, pathname } = new URL(url);
  const parts = pathname.split('/').map((part) => (/\d/.test(part) ? '*' : part));
  return (origin + parts.join('/')).slice(0, MAX_LANE_LENGTH);
}
