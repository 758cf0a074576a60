import type { Services } from '../../platform/services';
import { invalidToken, spendToken } from './account-tokens';
import { type AccountTransaction, inAccounts } from './account-transaction';
import { emailTaken, releaseEmail } from './members';
import { type Account, readAccount } from './read-account';

async function moveEmail(tx: AccountTransaction, account: Account, email: string, isVerified: boolean) {
  const { db } = tx;
  if (email !== account.email) {
    await releaseEmail(db, email);
    if (await db.selectFrom('users').select('id').where('email', '=', email).executeTakeFirst())
      throw emailTaken();
    // Links in the old mailbox must stop working.
    await db.deleteFrom('account_tokens').where('user_id', '=', account.id).execute();
    tx.mail({ to: account.email, notice: 'email_changed' });
  }
  await db
    .updateTable('users')
    .set({ email, pending_email: null, is_email_verified: isVerified })
    .where('id', '=', account.id)
    .execute();
  await tx.announce(account.id);
}

/** Where mail can be sent, the new address counts only once its link is opened. */
export async function changeEmail(
  services: Services,
  tx: AccountTransaction,
  account: Account,
  email: string,
) {
  if (!services.mailer.isConfigured) return moveEmail(tx, account, email, false);
  await tx.db.updateTable('users').set({ pending_email: email }).where('id', '=', account.id).execute();
  tx.mail({ to: email, link: 'verify_email', userId: account.id });
}

/** Only for the user whose link it is, or a mailbox's owner could be tricked into vouching for a stranger. */
export async function verifyEmail(services: Services, userId: string, token: string): Promise<void> {
  const account = await readAccount(services, userId);
  await inAccounts(services, async (tx) => {
    const { user_id, sent_to } = await spendToken(tx, 'verify_email', token);
    if (user_id !== userId || !sent_to || ![account.email, account.pending_email].includes(sent_to))
      throw invalidToken();
    await moveEmail(tx, account, sent_to, true);
  });
}
