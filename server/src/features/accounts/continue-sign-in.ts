import type { FastifyReply } from 'fastify';
import type { Services } from '../../platform/services';
import { issueToken } from '../credentials/account-tokens';
import { inAccounts } from '../credentials/account-transaction';
import type { Account } from '../credentials/read-account';
import { startSession } from './refresh-cookie';

/** What follows any first factor: a session, or a token that is good only for giving the second. */
export async function continueSignIn(services: Services, account: Account, reply: FastifyReply) {
  if (!account.has_mfa) return startSession(services, account.signIn, reply);
  return { mfa: true, token: await inAccounts(services, (tx) => issueToken(tx, 'mfa', account.id)) };
}
