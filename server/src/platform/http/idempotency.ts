import type { FastifyRequest } from 'fastify';
import type { TenantTransaction } from '../database/tenant-transaction';
import { ApiError } from '../errors';
import { message } from '../messages';
import { hashSecret } from '../signer';
import type { Caller } from './route';

const MAX_KEY_LENGTH = 255;

interface Idempotency {
  caller_id: string;
  key: string;
  request_hash: string;
}

/** Reads the `Idempotency-Key` of a write. Each caller has its own keys. */
export function idempotencyOf(request: FastifyRequest, caller: Caller): Idempotency | null {
  const key = request.headers['idempotency-key'];
  if (typeof key !== 'string' || !key || request.method === 'GET' || !caller.id) return null;
  if (key.length > MAX_KEY_LENGTH) {
    throw new ApiError('bad_request', message('errors.idempotencyKeyTooLong', { limit: MAX_KEY_LENGTH }));
  }
  const request_hash = hashSecret(JSON.stringify([request.method, request.url, request.body]));
  return { caller_id: caller.id, key, request_hash };
}

export async function storedReply(tx: TenantTransaction, { caller_id, key, request_hash }: Idempotency) {
  const stored = await tx.db
    .selectFrom('idempotency_keys')
    .select(['request_hash', 'reply'])
    .where('caller_id', '=', caller_id)
    .where('key', '=', key)
    .executeTakeFirst();
  if (!stored) return null;
  if (stored.request_hash !== request_hash)
    throw new ApiError('invalid_data', message('errors.idempotencyKeyReused'));
  return { reply: stored.reply === null ? undefined : (JSON.parse(stored.reply) as unknown) };
}

export async function recordReply(
  tx: TenantTransaction,
  idempotency: Idempotency,
  reply: unknown,
): Promise<void> {
  await tx.db
    .insertInto('idempotency_keys')
    .values({ ...idempotency, reply: JSON.stringify(reply) ?? null, created_at: tx.now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The key commits with the work, so a repeat gets the first reply and a refused request may be sent again. */
export async function replayOrRun(
  tx: TenantTransaction,
  idempotency: Idempotency | null,
  work: () => Promise<unknown>,
): Promise<unknown> {
  if (!idempotency) return work();
  await tx.lock(`idempotency:${idempotency.key}`);
  const stored = await storedReply(tx, idempotency);
  if (stored) return stored.reply;
  const reply = await work();
  await recordReply(tx, idempotency, reply);
  return reply;
}
