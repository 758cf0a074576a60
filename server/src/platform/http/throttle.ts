import type { FastifyReply } from 'fastify';
import { sql } from 'kysely';
import { addSeconds } from '../clock';
import { unscoped } from '../database/unscoped';
import { ApiError } from '../errors';
import { message } from '../messages';
import type { Services } from '../services';

/** At most `limit` calls from one address in each window. */
export interface Throttle {
  limit: number;
  windowSeconds: number;
}

/** Counts in the database, so that the limit holds across processes. */
export async function countHit(
  key: string,
  { limit, windowSeconds }: Throttle,
  reply: FastifyReply,
  { database, clock }: Services,
): Promise<void> {
  const now = clock();
  const isOver = sql`throttles.resets_at <= ${now}`;
  const { hits, resets_at } = await unscoped(database)
    .insertInto('throttles')
    .values({ key, hits: 1, resets_at: addSeconds(now, windowSeconds) })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet({
        hits: sql`case when ${isOver} then 1 else throttles.hits + 1 end`,
        resets_at: sql`case when ${isOver} then excluded.resets_at else throttles.resets_at end`,
      }),
    )
    .returning(['hits', 'resets_at'])
    .executeTakeFirstOrThrow();
  if (hits <= limit) return;

  const seconds = Math.ceil((resets_at.getTime() - now.getTime()) / 1000);
  reply.header('retry-after', seconds);
  throw new ApiError('too_many_requests', message('errors.tooManyRequests', { count: seconds }));
}
