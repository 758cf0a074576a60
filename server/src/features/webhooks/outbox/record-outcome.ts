import { type SqlBool, sql } from 'kysely';
import { addSeconds } from '../../../platform/clock';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { announceToMembers } from '../../users/announce-to-members';
import { lineUpNext } from './line-up';
import type { Outcome, Parcel } from './post-delivery';

const HOUR = 3600;
/** After each failed try. They add up to a little over three days. */
export const RETRY_SECONDS = [
  5,
  15,
  60,
  300,
  1800,
  2 * HOUR,
  5 * HOUR,
  10 * HOUR,
  14 * HOUR,
  20 * HOUR,
  24 * HOUR,
];
/** The receiver has too much to do, so its whole lane pauses. */
const OVERLOADED: (number | null)[] = [429, 502, 504];
const LEAST_PAUSE_SECONDS = 5;

async function pauseLane(tx: TenantTransaction, lane: string, seconds: number): Promise<void> {
  const due_at = addSeconds(tx.now, Math.max(seconds, LEAST_PAUSE_SECONDS));
  await tx.db
    .updateTable('webhook_deliveries')
    .set({ due_at })
    .where('lane', '=', lane)
    .where(sql<SqlBool>`stage = 'queued'`)
    .where('due_at', '<', due_at)
    .execute();
}

/** Stores how a try went, and answers the lanes that may now have room. */
export async function recordOutcome(
  tx: TenantTransaction,
  { delivery }: Parcel,
  { result, retryAfterSeconds }: Outcome,
): Promise<string[]> {
  const backoff = RETRY_SECONDS[delivery.tries - 1];
  const retry = retryAfterSeconds !== undefined &&
    backoff !== undefined &&
    delivery.event !== 'test' && {
      stage: 'queued' as const,
      due_at: addSeconds(tx.now, Math.max(backoff, retryAfterSeconds)),
    };
  await tx.db
    .updateTable('webhook_deliveries')
    .set({ ...result, ...retry })
    .where('id', '=', delivery.id)
    // Otherwise its lease ran out, and a later try has the say.
    .where('stage', '=', 'sending')
    .where('due_at', '=', delivery.due_at)
    .execute();
  announceToMembers(tx, 'Webhook');

  if (OVERLOADED.includes(result.response_status)) await pauseLane(tx, delivery.lane, retryAfterSeconds ?? 0);
  if (result.response_status === 410 && delivery.source !== 'job') {
    await tx.db
      .updateTable('webhook_endpoints')
      .set({ gone_at: tx.now })
      .where('id', '=', delivery.endpoint_id)
      .where('url', '=', result.url)
      .execute();
  }
  // A job's next delivery is in another lane if its URL has changed.
  const nextLanes = delivery.job_id && !retry ? await lineUpNext(tx, [delivery.job_id]) : [];
  return [...new Set([delivery.lane, ...nextLanes])];
}
