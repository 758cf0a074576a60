import { z } from 'zod';
import type { Feature } from '../../platform/feature';
import { pageOf, pageSchema } from '../../platform/http/paging';
import { defineRoute } from '../../platform/http/route';
import { userCaller } from '../credentials/user-caller';
import { logoNoticeSchema, setLogo, takeLogo } from '../organisation/logos';
import { contractorGroupRoutes } from './contractor-group-routes';
import { deleteGroup } from './delete-group';
import { onlyOne, searchGroups, viewGroups } from './find-groups';
import { createGroup, updateGroup } from './save-group';
import {
  groupChangeSchema,
  groupNameSchema,
  groupOptionSchema,
  groupSchema,
  groupSearchSchema,
  groupParamsSchema as params,
} from './schemas';

const common = { tag: 'Groups', caller: userCaller, feature: null } as const;
const managing = { ...common, internal: true, permission: 'settings.manage' } as const;
const reply = z.object({ data: groupSchema });

const routes = [
  defineRoute({
    ...common,
    method: 'GET',
    url: '/groups/autocomplete',
    operationId: 'autocompleteGroups',
    summary: 'List the ids and names of the groups that the caller reaches',
    permission: null,
    query: groupSearchSchema,
    reply: pageSchema(groupOptionSchema),
    handle: async (context) =>
      pageOf(await searchGroups(context.tx, context.caller, 'groups', context.query), context),
  }),

  defineRoute({
    ...managing,
    method: 'GET',
    url: '/groups',
    operationId: 'listGroups',
    summary: 'List groups with their settings',
    query: groupSearchSchema,
    reply: pageSchema(groupSchema),
    async handle(context) {
      const { rows, total } = await searchGroups(context.tx, context.caller, 'groups', context.query);
      const ids = rows.map(({ id }) => id);
      return pageOf({ rows: await viewGroups(context, ids), total }, context);
    },
  }),

  defineRoute({
    ...managing,
    method: 'POST',
    url: '/groups',
    operationId: 'createGroup',
    summary: 'Add a group',
    body: z.object({ data: groupNameSchema }),
    status: 201,
    reply,
    async handle(context) {
      const id = await createGroup(context.tx, context.caller, 'groups', context.body.data.name);
      return onlyOne(await viewGroups(context, [id]));
    },
  }),

  defineRoute({
    ...managing,
    method: 'GET',
    url: '/groups/:id',
    operationId: 'getGroup',
    summary: 'Read a group',
    params,
    reply,
    handle: async (context) => onlyOne(await viewGroups(context, [context.params.id])),
  }),

  defineRoute({
    ...managing,
    method: 'PUT',
    url: '/groups/:id',
    operationId: 'updateGroup',
    summary: 'Change the settings that are sent',
    params,
    body: z.object({ data: groupChangeSchema }),
    reply,
    async handle(context) {
      await updateGroup(context.tx, context.caller, 'groups', context.params.id, context.body.data);
      return onlyOne(await viewGroups(context, [context.params.id]));
    },
  }),

  defineRoute({
    ...managing,
    method: 'DELETE',
    url: '/groups/:id',
    operationId: 'deleteGroup',
    summary: 'Delete a group that nothing belongs to',
    params,
    handle: ({ tx, caller, params: { id } }) => deleteGroup(tx, caller, 'groups', id),
  }),

  defineRoute({
    ...managing,
    method: 'POST',
    url: '/groups/:id/logo',
    operationId: 'setGroupLogo',
    summary: "Make an uploaded image the group's logo",
    feature: 'logo',
    params,
    body: logoNoticeSchema,
    reply,
    async respond({ caller, params: { id }, body, services }) {
      await takeLogo(services, caller, { table: 'groups', id }, body.data.id);
      return onlyOne(
        await services.inTenant(caller.organisation.id, (tx) => viewGroups({ tx, caller, services }, [id])),
      );
    },
  }),

  defineRoute({
    ...managing,
    method: 'DELETE',
    url: '/groups/:id/logo',
    operationId: 'removeGroupLogo',
    summary: "Remove the group's logo",
    params,
    handle: ({ tx, caller, params: { id } }) => setLogo(tx, caller, { table: 'groups', id }, null),
  }),
];

export const groups: Feature = { routes: [...routes, ...contractorGroupRoutes] };
