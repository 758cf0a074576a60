import { hash, verify } from '@node-rs/argon2';
import { addSeconds } from '../../platform/clock';
import { ApiError, invalidFields } from '../../platform/errors';
import { countFailures, networkOf } from '../../platform/http/throttle';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import { hashSecret } from '../../platform/signer';
import { type Account, findAccount, readAccount } from './read-account';
import type { SignIn } from './sessions';
import { findUserByApiKey, requireSession, type SignedIn } from './user-caller';

// One address cannot use up the account's allowance, so it cannot lock its user out.
const FAILURES_FROM_ONE_ADDRESS = { limit: 10, windowSeconds: 15 * 60 };
const FAILURES_FROM_ANYWHERE = { limit: 100, windowSeconds: 3600 };
const FRESH_SESSION_MINUTES = 10;

export const invalidCredentials = () =>
  new ApiError('invalid_credentials', message('accounts.invalidCredentials'));

/** Argon2id, at the library's defaults, which are OWASP's. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'));
}

async function isPasswordOf(account: Account | null, password: string): Promise<boolean> {
  if (account?.password_hash) return verify(account.password_hash, password.normalize('NFKC'));
  // As slow as a wrong password, so that the time does not tell who has an account.
  await hashPassword(password);
  return false;
}

export async function checkPassword(
  services: Services,
  { email, password, address }: { email: string; password: string; address: string },
): Promise<Account> {
  const account = await findAccount(services, 'email', email);
  // An address with no account is counted like any other, and a new password starts a new count.
  const target = hashSecret(`${email.trim().toLowerCase()} ${account?.password_hash}`);
  const throttles = {
    [`password:${target}:${networkOf(address)}`]: FAILURES_FROM_ONE_ADDRESS,
    [`password:${target}`]: FAILURES_FROM_ANYWHERE,
  };
  return countFailures(services, throttles, async () => {
    if ((await isPasswordOf(account, password)) && account) return account;
    services.log.info({ userId: account?.id, address }, 'sign-in refused');
    throw invalidCredentials();
  });
}

export async function checkApiKey(services: Services, apiKey: string): Promise<SignIn> {
  const user = await findUserByApiKey(services, apiKey);
  if (!user) throw invalidCredentials();
  return { userId: user.id, organisationId: user.organisation.id, apiKeyHash: hashSecret(apiKey) };
}

/** Before a sensitive change: the password again or, from someone who has none, a sign-in just now. */
export async function confirmIdentity(services: Services, caller: SignedIn, password = ''): Promise<Account> {
  const { startedAt } = requireSession(caller);
  const account = await readAccount(services, caller.id);
  if (account.password_hash) {
    await countFailures(services, { [`confirm:${account.id}`]: FAILURES_FROM_ONE_ADDRESS }, async () => {
      if (await isPasswordOf(account, password)) return;
      const text = message('accounts.wrongPassword');
      throw invalidFields([{ field: 'current_password', codes: ['invalid'], message: text }]);
    });
  } else if (!account.isDemo && services.clock() > addSeconds(startedAt, FRESH_SESSION_MINUTES * 60)) {
    throw new ApiError('forbidden', message('accounts.signInAgain', { minutes: FRESH_SESSION_MINUTES }));
  }
  return account;
}
