import { PASSWORD_STRENGTHS } from '@kerbside/domain/accounts/password';
import { z } from 'zod';
import { ApiError } from '../../platform/errors';
import { defineRoute } from '../../platform/http/route';
import { message } from '../../platform/messages';
import { verifyEmail } from '../credentials/emails';
import { accountOfToken, resetPassword, spendLoginLink } from '../credentials/passwords';
import { readAccount } from '../credentials/read-account';
import { continueSignIn } from './continue-sign-in';
import { requestLink } from './request-link';
import { ownAccount, signInStep } from './route-kinds';
import { emailSchema, secretSchema, signInReplySchema, wrapped } from './schemas';

// Tokens travel in bodies, as addresses get logged.
const linkStep = { ...signInStep, internal: true };
const asksForMail = {
  ...linkStep,
  throttle: { limit: 30, windowSeconds: 3600 },
  body: wrapped({ email: emailSchema }),
};
const token = secretSchema;

export const linkRoutes = [
  defineRoute({
    ...asksForMail,
    url: '/password/forgot',
    operationId: 'requestPasswordReset',
    summary: 'Mail a link that resets the password, if the address has an account',
    respond: ({ body, services }) => requestLink(services, 'reset_password', body.data.email),
  }),

  defineRoute({
    ...linkStep,
    url: '/password/reset/check',
    operationId: 'checkPasswordReset',
    summary: 'Whose password a link resets, and the rule for the new one',
    body: wrapped({ token }),
    reply: z.object({ data: z.object({ email: z.string(), password_strength: z.enum(PASSWORD_STRENGTHS) }) }),
    async respond({ body, services }) {
      const { email, passwordStrength } = await accountOfToken(services, 'reset_password', body.data.token);
      return { data: { email, password_strength: passwordStrength } };
    },
  }),

  defineRoute({
    ...linkStep,
    url: '/password/reset',
    operationId: 'resetPassword',
    summary: "Set a new password with a link's token, and end every session",
    body: wrapped({ token, password: secretSchema }),
    respond: ({ body: { data }, services }) => resetPassword(services, data.token, data.password),
  }),

  defineRoute({
    ...asksForMail,
    url: '/login/link',
    operationId: 'requestLoginLink',
    summary: 'Mail a link that signs in once, if the address has an account',
    respond: ({ body, services }) => requestLink(services, 'token_login', body.data.email),
  }),

  defineRoute({
    ...linkStep,
    url: '/login/token',
    operationId: 'loginWithToken',
    summary: "Sign in with a link's token",
    body: wrapped({ token }),
    reply: signInReplySchema,
    async respond({ body: { data }, reply, services }) {
      return continueSignIn(services, await spendLoginLink(services, data.token), reply);
    },
  }),

  defineRoute({
    ...ownAccount,
    method: 'POST',
    url: '/profile/verify_email/link',
    operationId: 'requestEmailVerification',
    summary: "Mail the link that confirms the caller's address again",
    async respond({ caller, services }) {
      const account = await readAccount(services, caller.id);
      if (account.isDemo) throw new ApiError('forbidden', message('accounts.notInDemo'));
      await requestLink(services, 'verify_email', account.pending_email ?? account.email, account.id);
    },
  }),

  defineRoute({
    ...ownAccount,
    method: 'POST',
    url: '/profile/verify_email',
    operationId: 'verifyEmail',
    summary: "Confirm the caller's address with a link's token",
    body: wrapped({ token }),
    respond: ({ caller, body, services }) => verifyEmail(services, caller.id, body.data.token),
  }),
];
