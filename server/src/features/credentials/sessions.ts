import { sql } from 'kysely';
import { addSeconds } from '../../platform/clock';
import { unscoped } from '../../platform/database/unscoped';
import { newId } from '../../platform/ids';
import type { Schedule } from '../../platform/queue/task';
import type { Services } from '../../platform/services';
import { type AccountTransaction, inAccounts } from './account-transaction';
import { holdCredentials, type Proved } from './hold-credentials';
import { readRefreshToken, type Tokens, tokensFor } from './refresh-token';

export interface SignIn {
  userId: string;
  organisationId: string;
  apiKeyHash?: string;
  proved?: Proved;
}

interface Device {
  isCookie?: boolean;
  /** With the address, it lets a user tell their sessions apart. */
  userAgent?: string;
  address?: string;
}

/** For `where`: neither idle for too long, nor too old. */
export function isLiveSession({ config, clock }: Services) {
  return sql<boolean>`(sessions.rotated_at > ${addSeconds(clock(), -config.session.idleSeconds)}
    and sessions.created_at > ${addSeconds(clock(), -config.session.maxSeconds)})`;
}

export async function recordLogin({ db, now }: AccountTransaction, { userId, organisationId }: SignIn) {
  await db
    .updateTable('memberships')
    .set({ last_login_at: now })
    .where('user_id', '=', userId)
    .where('organisation_id', '=', organisationId)
    .execute();
}

export async function openSession(services: Services, signIn: SignIn, device: Device = {}): Promise<Tokens> {
  const session = await inAccounts(services, async (tx) => {
    if (signIn.proved) await holdCredentials(tx, signIn.proved);
    if (!signIn.apiKeyHash) await recordLogin(tx, signIn);
    return tx.db
      .insertInto('sessions')
      .values({
        id: newId(),
        user_id: signIn.userId,
        last_organisation_id: signIn.organisationId,
        api_key_hash: signIn.apiKeyHash,
        is_cookie: device.isCookie,
        user_agent: device.userAgent,
        address: device.address,
        generation: 1,
        rotated_at: tx.now,
        created_at: tx.now,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
  });
  return tokensFor(services, session);
}

/** Null for the dashboard's sessions: any remote's script can read their access token. */
export async function findRefreshToken(services: Services, sessionId: string): Promise<string | null> {
  const session = await unscoped(services.database)
    .selectFrom('sessions')
    .selectAll()
    .where('id', '=', sessionId)
    .where('is_cookie', '=', false)
    .executeTakeFirst();
  return session ? (await tokensFor(services, session)).refresh_token : null;
}

export function listSessions(services: Services, userId: string) {
  return unscoped(services.database)
    .selectFrom('sessions')
    .select(['id', 'user_agent', 'address', 'api_key_hash', 'created_at', 'rotated_at'])
    .where('user_id', '=', userId)
    .where(isLiveSession(services))
    .orderBy('rotated_at', 'desc')
    .limit(100)
    .execute();
}

/** Ends a user's sessions and their sockets: all of them, `only` one, or all `except` one. Gives how many. */
export async function endSessions(
  tx: AccountTransaction,
  userId: string,
  { only, except }: { only?: string; except?: string | null } = {},
): Promise<number> {
  let sessions = tx.db.deleteFrom('sessions').where('user_id', '=', userId);
  if (only) sessions = sessions.where('id', '=', only);
  if (except) sessions = sessions.where('id', '!=', except);
  const ended = await sessions.returning('id').execute();
  await tx.announce(userId);
  return ended.length;
}

export async function endSession(services: Services, refreshToken: string): Promise<void> {
  const given = readRefreshToken(services, refreshToken);
  if (!given) return;
  await inAccounts(services, async (tx) => {
    const ended = await tx.db
      .deleteFrom('sessions')
      .where('id', '=', given.sessionId)
      .returning('user_id')
      .executeTakeFirst();
    if (ended) await tx.announce(ended.user_id);
  });
}

export const forgetIdleSessions: Schedule = {
  name: 'forget-idle-sessions',
  cron: '17 3 * * *',
  async run(services) {
    const db = unscoped(services.database);
    await db
      .deleteFrom('sessions')
      .where((eb) => eb.not(isLiveSession(services)))
      .execute();
    await db.deleteFrom('account_tokens').where('expires_at', '<', services.clock()).execute();
  },
};
