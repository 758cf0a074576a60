import { addSeconds } from '../../platform/clock';
import { unscoped } from '../../platform/database/unscoped';
import { ApiError, notFound } from '../../platform/errors';
import { newId } from '../../platform/ids';
import { message } from '../../platform/messages';
import type { Schedule } from '../../platform/queue/task';
import type { Services } from '../../platform/services';
import { signAccessToken } from './access-token';

export const SESSION_IDLE_SECONDS = 30 * 24 * 3600;
// Tabs refresh together and replies get lost, so the previous token stays good for a moment.
const PREVIOUS_TOKEN_SECONDS = 30;
const PURPOSE = 'refresh-token';

export interface Tokens {
  token: string;
  refresh_token: string;
}

export interface SignIn {
  userId: string;
  organisationId: string;
  apiKeyHash?: string;
}

// A refresh token is its session and its generation, signed, so nothing secret is stored.
async function tokensFor(services: Services, sessionId: string, generation: number, organisationId: string) {
  const text = `${sessionId}.${generation}`;
  return {
    token: await signAccessToken(services, sessionId, organisationId),
    refresh_token: `${text}.${services.signer.sign(PURPOSE, text)}`,
  };
}

function readRefreshToken({ signer }: Services, token: string) {
  const [sessionId = '', generation, signature = ''] = token.split('.');
  const isOurs = signer.verify(PURPOSE, `${sessionId}.${generation}`, signature);
  return isOurs ? { sessionId, generation: Number(generation) } : null;
}

const sessionExpired = () => new ApiError('unauthorized', message('accounts.sessionExpired'));

export async function openSession(
  services: Services,
  { userId, organisationId, apiKeyHash }: SignIn,
): Promise<Tokens> {
  const id = newId();
  const now = services.clock();
  await unscoped(services.database)
    .insertInto('sessions')
    .values({
      id,
      user_id: userId,
      last_organisation_id: organisationId,
      api_key_hash: apiKeyHash,
      generation: 1,
      rotated_at: now,
      created_at: now,
    })
    .execute();
  return tokensFor(services, id, 1, organisationId);
}

/** Rotates the refresh token. An old one coming back means that it was copied, and ends the session. */
export async function refreshSession(
  services: Services,
  refreshToken: string,
  wantedId?: string,
): Promise<Tokens> {
  const given = readRefreshToken(services, refreshToken);
  if (!given) throw sessionExpired();
  const now = services.clock();

  const renewed = await unscoped(services.database)
    .transaction()
    .execute(async (db) => {
      const session = await db
        .selectFrom('sessions')
        .selectAll()
        .where('id', '=', given.sessionId)
        .forUpdate()
        .executeTakeFirst();
      if (!session) return null;

      const isCurrent = given.generation === session.generation;
      const isPrevious = given.generation === session.generation - 1;
      const life = isCurrent ? SESSION_IDLE_SECONDS : isPrevious ? PREVIOUS_TOKEN_SECONDS : -1;
      if (now > addSeconds(session.rotated_at, life)) {
        await db.deleteFrom('sessions').where('id', '=', session.id).execute();
        return null;
      }

      const organisationId = wantedId ?? session.last_organisation_id;
      const membership = await db
        .selectFrom('memberships')
        .select('role')
        .where('user_id', '=', session.user_id)
        .where('organisation_id', '=', organisationId)
        .executeTakeFirst();
      const leavesKeysOrganisation = session.api_key_hash && organisationId !== session.last_organisation_id;
      if (!membership || leavesKeysOrganisation) throw wantedId ? notFound() : sessionExpired();

      const generation = given.generation + 1;
      await db
        .updateTable('sessions')
        .set({
          generation,
          last_organisation_id: organisationId,
          rotated_at: isCurrent ? now : session.rotated_at,
        })
        .where('id', '=', session.id)
        .execute();
      return { generation, organisationId };
    });

  if (!renewed) throw sessionExpired();
  return tokensFor(services, given.sessionId, renewed.generation, renewed.organisationId);
}

export async function endSession(services: Services, refreshToken: string): Promise<void> {
  const given = readRefreshToken(services, refreshToken);
  if (given)
    await unscoped(services.database).deleteFrom('sessions').where('id', '=', given.sessionId).execute();
}

export const forgetIdleSessions: Schedule = {
  name: 'forget-idle-sessions',
  cron: '17 3 * * *',
  async run({ database, clock }) {
    const idleSince = addSeconds(clock(), -SESSION_IDLE_SECONDS);
    await unscoped(database).deleteFrom('sessions').where('rotated_at', '<', idleSince).execute();
  },
};
