import { LSP_USER_FIELDS } from '@kerbside/domain/lockers/locker-fields';
import { sql } from 'kysely';
import { z } from 'zod';
import { inputShape, outputShape } from '../../../platform/http/field-schemas';
import { defineRoute } from '../../../platform/http/route';
import { idSchema } from '../../../platform/ids';
import type { Services } from '../../../platform/services';
import { userCaller } from '../../credentials/user-caller';
import type { LspUserRow } from '../tables';
import { pinOf } from './lsp-pins';
import { createLspUser, deleteLspUser, issuePin, selectLspUsers, updateLspUser } from './save-lsp-user';

const lspUserSchema = z
  .object({
    id: z.string(),
    ...outputShape(LSP_USER_FIELDS),
    pin_expiry: z.string().describe('The last day on which their PIN works'),
    allow_retrieval: z.boolean(),
    vehicle_id: z.string().nullable().describe('The van whose driver app asks for their PIN'),
  })
  .meta({ id: 'LspUser' });

const common = { tag: 'Lockers', caller: userCaller, feature: null, permission: 'users.manage' } as const;
const params = z.object({ id: idSchema });
const body = z.object({ data: z.object({ ...inputShape(LSP_USER_FIELDS), vehicle_id: idSchema.nullish() }) });

const showingPin = {
  holdsSecrets: true,
  reply: z.object({ data: lspUserSchema, pin: z.string().describe('Shown only this once') }),
};
const withPin = ({ signer }: Services, user: LspUserRow) => ({ data: user, pin: pinOf(signer, user) });

export const lspUserRoutes = [
  defineRoute({
    ...common,
    method: 'GET',
    url: '/lsp_users',
    operationId: 'listLspUsers',
    summary: 'List the couriers who may open lockers',
    reply: z.object({ data: z.array(lspUserSchema) }),
    handle: async ({ tx }) => ({ data: await selectLspUsers(tx).orderBy(sql`lower(full_name)`).execute() }),
  }),

  defineRoute({
    ...common,
    ...showingPin,
    method: 'POST',
    url: '/lsp_users',
    operationId: 'createLspUser',
    summary: 'Add an LSP user, and issue their first PIN',
    body,
    status: 201,
    handle: async ({ tx, caller, services, body: { data } }) =>
      withPin(services, await createLspUser(tx, caller, data)),
  }),

  defineRoute({
    ...common,
    method: 'PUT',
    url: '/lsp_users/:id',
    operationId: 'updateLspUser',
    summary: 'Change the fields sent',
    params,
    body,
    reply: z.object({ data: lspUserSchema }),
    handle: async ({ tx, caller, params: { id }, body: { data } }) => ({
      data: await updateLspUser(tx, caller, id, data),
    }),
  }),

  defineRoute({
    ...common,
    ...showingPin,
    method: 'POST',
    url: '/lsp_users/:id/pin',
    operationId: 'issueLspPin',
    summary: 'Issue a new PIN, which ends the old one',
    params,
    handle: async ({ tx, caller, services, params: { id } }) =>
      withPin(services, await issuePin(tx, caller, id)),
  }),

  defineRoute({
    ...common,
    method: 'DELETE',
    url: '/lsp_users/:id',
    operationId: 'deleteLspUser',
    summary: 'Remove an LSP user. Bookings keep their name',
    params,
    handle: ({ tx, caller, params: { id } }) => deleteLspUser(tx, caller, id),
  }),
];
