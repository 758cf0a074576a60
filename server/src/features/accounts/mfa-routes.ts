import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { ApiError } from '../../platform/errors';
import { defineRoute } from '../../platform/http/route';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import { spendToken } from '../credentials/account-tokens';
import { accountOfToken } from '../credentials/passwords';
import { readAccount } from '../credentials/read-account';
import { beginMfa, renewRecoveryCodes, setMfa, withSecondFactor } from '../credentials/second-factor';
import { endSessions } from '../credentials/sessions';
import { confirmIdentity } from '../credentials/sign-in';
import type { SignedIn } from '../credentials/user-caller';
import { startSession } from './refresh-cookie';
import { ownAccount, signInStep } from './route-kinds';
import { currentPassword, secretSchema, tokensSchema, wrapped } from './schemas';

const code = secretSchema.describe('From the authenticator app, or a recovery code');
const secondStepSchema = wrapped({
  token: secretSchema.describe('The token that came with `mfa: true`'),
  code,
});
const recoveryCodesSchema = z.object({ data: z.object({ recovery_codes: z.array(z.string()) }) });

async function giveSecondFactor(
  services: Services,
  { token, code, removesMfa }: { token: string; code: string; removesMfa?: boolean },
  reply: FastifyReply,
) {
  const account = await accountOfToken(services, 'mfa', token);
  await withSecondFactor(services, account, code, async (tx) => {
    await spendToken(tx, 'mfa', token);
    if (!removesMfa) return;
    await setMfa(tx, account, false);
    // The lost phone may be signed in.
    await endSessions(tx, account.id);
  });
  return startSession(services, account.signIn, reply);
}

async function confirmMfaUser(services: Services, caller: SignedIn, password?: string) {
  const account = await confirmIdentity(services, caller, password);
  if (!account.has_mfa) throw new ApiError('conflict', message('accounts.mfaOff'));
  return account;
}

export const mfaRoutes = [
  defineRoute({
    ...signInStep,
    url: '/mfa/verify',
    operationId: 'verifyMfa',
    summary: 'Finish signing in with a second factor',
    body: secondStepSchema,
    reply: tokensSchema,
    respond: ({ body, reply, services }) => giveSecondFactor(services, body.data, reply),
  }),

  defineRoute({
    ...signInStep,
    internal: true,
    url: '/mfa/remove',
    operationId: 'removeLostMfa',
    summary: 'Finish signing in with a recovery code, and turn two-factor authentication off',
    body: secondStepSchema,
    reply: tokensSchema,
    respond: ({ body, reply, services }) =>
      giveSecondFactor(services, { ...body.data, removesMfa: true }, reply),
  }),

  defineRoute({
    ...ownAccount,
    method: 'POST',
    url: '/profile/mfa',
    operationId: 'beginMfa',
    summary: 'Make a secret for an authenticator app',
    body: wrapped(currentPassword),
    reply: z.object({ data: z.object({ secret: z.string(), uri: z.string() }) }),
    async respond({ caller, body, services }) {
      const account = await confirmIdentity(services, caller, body.data.current_password);
      return { data: await beginMfa(services, account) };
    },
  }),

  defineRoute({
    ...ownAccount,
    method: 'POST',
    url: '/profile/mfa/confirm',
    operationId: 'confirmMfa',
    summary: "Turn two-factor authentication on with the app's first code, and end other sessions",
    body: wrapped({ code }),
    reply: recoveryCodesSchema,
    async respond({ caller, body, services }) {
      const account = await readAccount(services, caller.id);
      if (account.has_mfa) throw new ApiError('conflict', message('accounts.mfaAlreadyOn'));
      return withSecondFactor(services, account, body.data.code, async (tx) => {
        await setMfa(tx, account, true);
        await endSessions(tx, account.id, { except: caller.session.id });
        return { data: { recovery_codes: await renewRecoveryCodes(services, tx, account.id) } };
      });
    },
  }),

  defineRoute({
    ...ownAccount,
    method: 'POST',
    url: '/profile/mfa/recovery_codes',
    operationId: 'renewRecoveryCodes',
    summary: 'Replace the recovery codes',
    body: wrapped({ ...currentPassword, code }),
    reply: recoveryCodesSchema,
    async respond({ caller, body: { data }, services }) {
      const account = await confirmMfaUser(services, caller, data.current_password);
      return withSecondFactor(services, account, data.code, async (tx) => ({
        data: { recovery_codes: await renewRecoveryCodes(services, tx, account.id) },
      }));
    },
  }),

  defineRoute({
    ...ownAccount,
    method: 'POST',
    url: '/profile/mfa/remove',
    operationId: 'removeMfa',
    summary: 'Turn two-factor authentication off',
    body: wrapped({ ...currentPassword, code }),
    async respond({ caller, body: { data }, services }) {
      const account = await confirmMfaUser(services, caller, data.current_password);
      await withSecondFactor(services, account, data.code, (tx) => setMfa(tx, account, false));
    },
  }),
];
