import { hash, verify } from '@node-rs/argon2';
import { unscoped } from '../../platform/database/unscoped';
import { ApiError } from '../../platform/errors';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import { hashSecret } from '../../platform/signer';
import type { SignIn } from './sessions';
import { findUserByApiKey } from './user-caller';

const invalidCredentials = () => new ApiError('invalid_credentials', message('accounts.invalidCredentials'));

/** Argon2id, at the library's defaults, which are OWASP's. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'));
}

export async function checkPassword(
  { database }: Services,
  email: string,
  password: string,
): Promise<SignIn> {
  const user = await unscoped(database)
    .selectFrom('users')
    .innerJoin('memberships', 'memberships.user_id', 'users.id')
    .select(['users.id', 'password_hash', 'organisation_id'])
    .where('email', '=', email.trim().toLowerCase())
    .orderBy('memberships.created_at')
    .executeTakeFirst();

  if (!user?.password_hash) {
    // As slow as a wrong password, so that the time does not tell who has an account.
    await hashPassword(password);
    throw invalidCredentials();
  }
  if (!(await verify(user.password_hash, password.normalize('NFKC')))) throw invalidCredentials();
  return { userId: user.id, organisationId: user.organisation_id };
}

export async function checkApiKey(services: Services, apiKey: string): Promise<SignIn> {
  const user = await findUserByApiKey(services, apiKey);
  if (!user) throw invalidCredentials();
  return { userId: user.id, organisationId: user.organisation.id, apiKeyHash: hashSecret(apiKey) };
}
