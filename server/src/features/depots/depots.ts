import { z } from 'zod';
import type { Feature } from '../../platform/feature';
import { defineRoute } from '../../platform/http/route';
import { idSchema } from '../../platform/ids';
import { userCaller } from '../credentials/user-caller';
import { deleteDepot } from './delete-depot';
import { findDepot, listDepots } from './find-depots';
import { namedDepotRoutes } from './named-routes';
import { createDepot, updateDepot } from './save-depot';
import { depotInputSchema, depotSchema, viewDepot } from './schemas';

const common = {
  tag: 'Depots',
  internal: true,
  caller: userCaller,
  feature: null,
  permission: 'routes.plan',
} as const;
const params = z.object({ id: idSchema });
const body = z.object({ data: depotInputSchema });
const reply = z.object({ data: depotSchema });

const routes = [
  defineRoute({
    ...common,
    method: 'GET',
    url: '/depots',
    operationId: 'listDepots',
    summary: 'List every depot, the default first',
    permission: 'vehicles.view',
    reply: z.object({ data: z.array(depotSchema) }),
    handle: async ({ tx }) => ({ data: (await listDepots(tx)).map(viewDepot) }),
  }),

  defineRoute({
    ...common,
    method: 'POST',
    url: '/depots',
    operationId: 'createDepot',
    summary: 'Add a depot',
    body,
    status: 201,
    reply,
    respond: async ({ services, caller, body: { data } }) => ({
      data: viewDepot(await createDepot(services, caller.organisation.id, data)),
    }),
  }),

  defineRoute({
    ...common,
    method: 'PUT',
    url: '/depots/:id',
    operationId: 'updateDepot',
    summary: 'Change the fields sent',
    params,
    body,
    reply,
    async respond({ services, caller, params: { id }, body: { data } }) {
      const before = await services.inTenant(caller.organisation.id, (tx) => findDepot(tx, id));
      return { data: viewDepot(await updateDepot(services, before, data)) };
    },
  }),

  defineRoute({
    ...common,
    method: 'DELETE',
    url: '/depots/:id',
    operationId: 'deleteDepot',
    summary: 'Delete a depot',
    params,
    query: z.object({
      move_to: z
        .union([idSchema, z.literal('none')])
        .optional()
        .describe('The depot that its vehicles move to. Without it, a depot in use is not deleted'),
    }),
    handle: ({ tx, caller, params: { id }, query: { move_to } }) =>
      deleteDepot(tx, caller, id, move_to === 'none' ? null : move_to),
  }),
];

export const depots: Feature = { routes: [...routes, ...namedDepotRoutes] };
