import { strictestOf } from '@kerbside/domain/accounts/password';
import type { Kysely } from 'kysely';
import type { Tables } from '../../platform/database/tables';
import { unscoped } from '../../platform/database/unscoped';
import { unauthorized } from '../../platform/errors';
import type { Services } from '../../platform/services';

export type Account = NonNullable<Awaited<ReturnType<typeof selectAccount>>>;

async function selectAccount(db: Kysely<Tables>, column: 'id' | 'email' | 'google_subject', value: string) {
  // One query, whether or not there is such a user, so that the time does not tell.
  const rows = await db
    .selectFrom('users')
    .innerJoin('memberships', 'memberships.user_id', 'users.id')
    .innerJoin('organisations', 'organisations.id', 'memberships.organisation_id')
    .selectAll('users')
    .select(['organisation_id', 'organisations.name', 'role', 'is_demo', 'password_strength'])
    .where(`users.${column}`, '=', value)
    .orderBy('last_login_at', (order) => order.desc().nullsLast())
    .orderBy('memberships.created_at')
    .execute();
  if (!rows[0]) return null;
  const { organisation_id, name, role, is_demo, password_strength, ...user } = rows[0];
  const { id, password_hash, has_mfa } = user;
  return {
    ...user,
    /** Where a sign-in leads: the organisation of the last one. */
    signIn: { userId: id, organisationId: organisation_id, proved: { id, password_hash, has_mfa } },
    organisations: rows.map((row) => ({ id: row.organisation_id, name: row.name, role: row.role })),
    passwordStrength: strictestOf(rows.map((row) => row.password_strength)),
    isDemo: rows.some((row) => row.is_demo),
  };
}

/** A user with what follows from all their memberships. Someone with none has no account. */
export function findAccount(
  { database }: Services,
  column: 'id' | 'email' | 'google_subject',
  value: string,
) {
  return selectAccount(unscoped(database), column, column === 'email' ? value.trim().toLowerCase() : value);
}

export async function readAccount(services: Services, userId: string): Promise<Account> {
  const account = await findAccount(services, 'id', userId);
  if (!account) throw unauthorized();
  return account;
}
