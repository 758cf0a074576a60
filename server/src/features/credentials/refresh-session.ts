import { addSeconds } from '../../platform/clock';
import { ApiError, notFound } from '../../platform/errors';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import { inAccounts } from './account-transaction';
import { readRefreshToken, type Tokens, tokensFor } from './refresh-token';
import { endSessions, isLiveSession, recordLogin } from './sessions';

// Tabs refresh together and replies get lost, so the previous token stays good for a moment.
const PREVIOUS_TOKEN_SECONDS = 30;

const sessionExpired = () => new ApiError('unauthorized', message('accounts.sessionExpired'));

/** Rotates the refresh token. An old one coming back means that it was copied, and ends the session. */
export async function refreshSession(
  services: Services,
  refreshToken: string,
  wantedId?: string,
): Promise<Tokens> {
  const given = readRefreshToken(services, refreshToken);
  if (!given) throw sessionExpired();

  const renewed = await inAccounts(services, async (tx) => {
    const { db, now } = tx;
    const session = await db
      .selectFrom('sessions')
      .selectAll()
      .where('id', '=', given.sessionId)
      .where(isLiveSession(services))
      .forUpdate()
      .executeTakeFirst();
    if (!session) return null;
    const { user_id: userId, last_organisation_id: lastId } = session;

    const isCurrent = given.generation === session.generation;
    const isJustReplaced =
      given.generation === session.generation - 1 &&
      now <= addSeconds(session.rotated_at, PREVIOUS_TOKEN_SECONDS);
    if (!isCurrent && !isJustReplaced) {
      services.log.warn({ userId }, 'a used refresh token came back, and its session was ended');
      await endSessions(tx, userId, { only: session.id });
      return null;
    }

    const memberships = await db
      .selectFrom('memberships')
      .select('organisation_id')
      .where('user_id', '=', userId)
      .orderBy('created_at')
      .execute();
    const open = session.api_key_hash ? [lastId] : memberships.map((member) => member.organisation_id);
    if (wantedId && open.length > 0 && !open.includes(wantedId)) throw notFound();
    const organisationId = open.find((id) => id === (wantedId ?? lastId)) ?? open[0];
    if (!organisationId) return null;
    if (organisationId !== lastId) await recordLogin(tx, { userId, organisationId });

    return db
      .updateTable('sessions')
      .set({
        generation: given.generation + 1,
        last_organisation_id: organisationId,
        rotated_at: isCurrent ? now : session.rotated_at,
      })
      .where('id', '=', session.id)
      .returningAll()
      .executeTakeFirstOrThrow();
  });

  if (!renewed) throw sessionExpired();
  return tokensFor(services, renewed);
}
