import { z } from 'zod';
import { ApiError } from '../../platform/errors';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import { issueToken, type LinkPurpose, linkTo, TOKEN_MINUTES } from '../credentials/account-tokens';
import { inAccounts } from '../credentials/account-transaction';
import { hashNewPassword, savePassword } from '../credentials/passwords';
import { type Account, findAccount } from '../credentials/read-account';
import { setMfa } from '../credentials/second-factor';
import { endSessions } from '../credentials/sessions';
import { readOptions } from './read-options';
import { emailSchema } from './schemas';

const email = emailSchema;
const optionsSchema = z.discriminatedUnion('action', [
  z.object({ action: z.literal('reset-password'), email, password: z.string().optional() }),
  z.object({ action: z.literal('login-link'), email }),
  z.object({ action: z.literal('remove-mfa'), email }),
  z.object({ action: z.literal('dashboard'), email, version: z.enum(['2', '3']) }),
]);

async function makeLink(services: Services, purpose: LinkPurpose, account: Account) {
  const token = await inAccounts(services, (tx) => issueToken(tx, purpose, account.id));
  return { link: linkTo(services.publicUrl, purpose, token), valid_minutes: TOKEN_MINUTES[purpose] };
}

/** `kerbside user`: how an operator lets someone back in, with or without mail. */
export async function runUserCommand(services: Services, input: unknown) {
  const options = readOptions(optionsSchema, input);
  const account = await findAccount(services, 'email', options.email);
  if (!account) throw new ApiError('not_found', message('accounts.noSuchUser', { email: options.email }));

  switch (options.action) {
    case 'login-link':
      return makeLink(services, 'token_login', account);
    case 'reset-password': {
      if (options.password === undefined) return makeLink(services, 'reset_password', account);
      const passwordHash = await hashNewPassword(account, options.password);
      await inAccounts(services, (tx) => savePassword(tx, account, passwordHash));
      return { email: account.email, password_changed: true };
    }
    case 'remove-mfa':
      if (!account.has_mfa) throw new ApiError('conflict', message('accounts.mfaOff'));
      await inAccounts(services, async (tx) => {
        await setMfa(tx, account, false);
        await endSessions(tx, account.id);
      });
      return { email: account.email, has_mfa: false };
    case 'dashboard': {
      const dashboard_version = Number(options.version);
      await inAccounts(services, async (tx) => {
        await tx.db.updateTable('users').set({ dashboard_version }).where('id', '=', account.id).execute();
        await tx.announce(account.id);
      });
      return { email: account.email, dashboard_version };
    }
  }
}
