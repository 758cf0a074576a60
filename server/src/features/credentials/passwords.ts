import { isStrongPassword, passwordRuleKey } from '@kerbside/domain/accounts/password';
import { unscoped } from '../../platform/database/unscoped';
import { invalidFields } from '../../platform/errors';
import { domainText } from '../../platform/messages';
import type { Services } from '../../platform/services';
import { invalidToken, readToken, spendToken } from './account-tokens';
import { type AccountTransaction, inAccounts } from './account-transaction';
import { type Account, findAccount, readAccount } from './read-account';
import { endSessions } from './sessions';
import { hashPassword } from './sign-in';

export function hashNewPassword({ passwordStrength }: Account, password: string): Promise<string> {
  if (isStrongPassword(password, passwordStrength)) return hashPassword(password);
  const rule = domainText(passwordRuleKey(passwordStrength));
  throw invalidFields([{ field: 'password', codes: ['invalid'], message: rule }]);
}

/** Ends whatever the old password could have begun: other sessions, unused links and a change of address. Null removes it. */
export async function savePassword(
  tx: AccountTransaction,
  account: Account,
  passwordHash: string | null,
  keptSessionId?: string,
): Promise<void> {
  await tx.db
    .updateTable('users')
    .set({ password_hash: passwordHash, pending_email: null })
    .where('id', '=', account.id)
    .execute();
  await tx.db.deleteFrom('account_tokens').where('user_id', '=', account.id).execute();
  await endSessions(tx, account.id, { except: keptSessionId });
  if (passwordHash) tx.mail({ to: account.email, notice: 'password_changed' });
}

/** Whose a token is, without using it up. */
export async function accountOfToken(
  services: Services,
  purpose: Parameters<typeof readToken>[1],
  token: string,
): Promise<Account> {
  const { user_id } = await readToken(
    { db: unscoped(services.database), now: services.clock() },
    purpose,
    token,
  );
  const account = await findAccount(services, 'id', user_id);
  if (!account) throw invalidToken();
  return account;
}

/** The first proof of the address. Whoever registered it may have been someone else, with their own Google. */
async function claimAddress({ db }: AccountTransaction, account: Account): Promise<void> {
  await db
    .updateTable('users')
    .set({ is_email_verified: true, google_subject: null })
    .where('id', '=', account.id)
    .execute();
}

/** A mailed sign-in link alone would let the mailbox's owner into an account whose password a stranger may know. */
export const isClaimedByLink = (account: Account) => !account.is_email_verified && !account.has_mfa;

/** Uses a sign-in link up, and gives the account that it opens. */
export async function spendLoginLink(services: Services, token: string): Promise<Account> {
  const account = await accountOfToken(services, 'token_login', token);
  const isClaimed = await inAccounts(services, async (tx) => {
    const { sent_to } = await spendToken(tx, 'token_login', token);
    if (sent_to !== account.email || !isClaimedByLink(account)) return false;
    await savePassword(tx, account, null);
    await claimAddress(tx, account);
    return true;
  });
  return isClaimed ? readAccount(services, account.id) : account;
}

/** It signs nobody in, so a second factor still stands between a mailbox and the account. */
export async function resetPassword(services: Services, token: string, password: string): Promise<void> {
  const account = await accountOfToken(services, 'reset_password', token);
  const passwordHash = await hashNewPassword(account, password);
  await inAccounts(services, async (tx) => {
    const { sent_to } = await spendToken(tx, 'reset_password', token);
    await savePassword(tx, account, passwordHash);
    if (sent_to === account.email && !account.is_email_verified) await claimAddress(tx, account);
  });
  services.log.info({ userId: account.id }, 'password reset');
}
