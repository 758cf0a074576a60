import { unscoped } from '../../platform/database/unscoped';
import { unauthorized } from '../../platform/errors';
import { bearerToken, type CallerType } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { hashSecret } from '../../platform/signer';
import { readAccessToken } from './access-token';
import { selectMembers, toUserActor, type UserActor } from './read-actor';

export async function findUserByApiKey(
  { database, clock }: Services,
  apiKey: string,
): Promise<UserActor | null> {
  const row = await selectMembers(unscoped(database))
    .innerJoin('api_keys', (join) =>
      join
        .onRef('api_keys.user_id', '=', 'memberships.user_id')
        .onRef('api_keys.organisation_id', '=', 'memberships.organisation_id'),
    )
    .where('key_hash', '=', hashSecret(apiKey))
    .executeTakeFirst();
  return row ? toUserActor(row, clock()) : null;
}

/** Rights are read on every call, so that a sign-out or a changed role holds at once. */
export async function authenticateToken(services: Services, token: string) {
  const { sessionId, organisationId, expiresAt } = await readAccessToken(services, token);
  const row = await selectMembers(unscoped(services.database))
    .innerJoin('sessions', 'sessions.user_id', 'memberships.user_id')
    .where('sessions.id', '=', sessionId)
    .where('memberships.organisation_id', '=', organisationId)
    .executeTakeFirst();
  if (!row) throw unauthorized();
  return { user: toUserActor(row, services.clock()), expiresAt };
}

/** A member of an organisation, by access token or by API key. A key has its user's rights and no more. */
export const userCaller: CallerType<UserActor> = {
  kind: 'user',
  async authenticate(request, services) {
    const apiKey = request.headers['x-api-key'];
    if (!apiKey) return (await authenticateToken(services, bearerToken(request) ?? '')).user;
    const user = await findUserByApiKey(services, String(apiKey));
    if (!user) throw unauthorized();
    return user;
  },
};
