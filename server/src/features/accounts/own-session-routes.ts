import { z } from 'zod';
import { forbidden, notFound } from '../../platform/errors';
import { defineRoute } from '../../platform/http/route';
import { idSchema } from '../../platform/ids';
import { inAccounts } from '../credentials/account-transaction';
import { endSessions, findRefreshToken, listSessions } from '../credentials/sessions';
import { ownAccount } from './route-kinds';

const sessionSchema = z
  .object({
    id: z.string(),
    is_current: z.boolean(),
    is_api_key: z.boolean(),
    user_agent: z.string().nullable(),
    address: z.string().nullable(),
    started_at: z.string(),
    renewed_at: z.string(),
  })
  .meta({ id: 'Session' });

export const ownSessionRoutes = [
  defineRoute({
    ...ownAccount,
    internal: false,
    method: 'GET',
    url: '/profile/refresh_token',
    operationId: 'getRefreshToken',
    summary: "The session's present refresh token, unless it is kept in a cookie",
    reply: z.object({ refresh_token: z.string() }),
    async respond({ caller, services }) {
      const refresh_token = await findRefreshToken(services, caller.session.id);
      if (!refresh_token) throw forbidden();
      return { refresh_token };
    },
  }),

  defineRoute({
    ...ownAccount,
    method: 'GET',
    url: '/profile/sessions',
    operationId: 'listSessions',
    summary: 'Where the caller is signed in: the 100 sessions last renewed',
    reply: z.object({ data: z.array(sessionSchema) }),
    respond: async ({ caller, services }) => ({
      data: (await listSessions(services, caller.id)).map((row) => ({
        id: row.id,
        is_current: row.id === caller.session.id,
        is_api_key: row.api_key_hash !== null,
        user_agent: row.user_agent,
        address: row.address,
        started_at: row.created_at.toISOString(),
        renewed_at: row.rotated_at.toISOString(),
      })),
    }),
  }),

  defineRoute({
    ...ownAccount,
    method: 'DELETE',
    url: '/profile/sessions',
    operationId: 'endOtherSessions',
    summary: "End all the caller's sessions but this one",
    async respond({ caller, services }) {
      await inAccounts(services, (tx) => endSessions(tx, caller.id, { except: caller.session.id }));
    },
  }),

  defineRoute({
    ...ownAccount,
    method: 'DELETE',
    url: '/profile/sessions/:id',
    operationId: 'endOneSession',
    summary: "End one of the caller's sessions",
    params: z.object({ id: idSchema }),
    async respond({ caller, params, services }) {
      if (!(await inAccounts(services, (tx) => endSessions(tx, caller.id, { only: params.id }))))
        throw notFound();
    },
  }),
];
