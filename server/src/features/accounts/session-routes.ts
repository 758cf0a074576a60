import { z } from 'zod';
import { anyone, defineRoute } from '../../platform/http/route';
import { createOrganisation } from '../credentials/organisations';
import { refreshSession } from '../credentials/refresh-session';
import { endSession } from '../credentials/sessions';
import { checkApiKey, checkPassword } from '../credentials/sign-in';
import { isSignUpOpenToAll } from './installation';
import { clearRefreshCookie, handOverTokens, readRefreshCookie, startSession } from './refresh-cookie';
import { loginSchema, refreshSchema, signUpSchema, tokensSchema } from './schemas';

const open = { method: 'POST', tag: 'Accounts', caller: anyone, permission: null, feature: null } as const;

export const sessionRoutes = [
  defineRoute({
    ...open,
    url: '/sign_up',
    operationId: 'signUp',
    summary: 'Register an organisation and its owner',
    throttle: { limit: 30, windowSeconds: 60 },
    body: signUpSchema,
    status: 201,
    reply: z.object({ data: tokensSchema }),
    async respond({ body: { data }, request, reply, services }) {
      const signIn = await createOrganisation(services, {
        name: data.company_name || `${data.first_name} ${data.last_name}`,
        timeZone: data.time_zone,
        country: data.country,
        currency: data.currency,
        owner: {
          email: data.email,
          firstName: data.first_name,
          lastName: data.last_name,
          password: data.password,
        },
        onlyIfFirst: !isSignUpOpenToAll(request, services.config),
      });
      return { data: await startSession(services, signIn, reply) };
    },
  }),

  defineRoute({
    ...open,
    url: '/login',
    operationId: 'login',
    summary: 'Sign in with an email and password, or with an API key',
    throttle: { limit: 60, windowSeconds: 60 },
    body: loginSchema,
    reply: tokensSchema,
    async respond({ body, reply, services }) {
      const { email = '', password = '', api_key } = body.data ?? body;
      const signIn = api_key
        ? await checkApiKey(services, api_key)
        : await checkPassword(services, email, password);
      return startSession(services, signIn, reply);
    },
  }),

  defineRoute({
    ...open,
    url: '/login/token/refresh',
    operationId: 'refreshToken',
    summary: 'Trade a refresh token for new tokens',
    body: refreshSchema,
    reply: tokensSchema,
    async respond({ body, request, reply, services }) {
      const { refresh_token = readRefreshCookie(request) ?? '', organisation_id } = body?.data ?? body ?? {};
      return handOverTokens(services, await refreshSession(services, refresh_token, organisation_id), reply);
    },
  }),

  defineRoute({
    ...open,
    url: '/logout',
    operationId: 'logout',
    summary: 'End the session of a refresh token',
    body: refreshSchema,
    async respond({ body, request, reply, services }) {
      const { refresh_token = readRefreshCookie(request) ?? '' } = body?.data ?? body ?? {};
      await endSession(services, refresh_token);
      clearRefreshCookie(reply);
    },
  }),
];
