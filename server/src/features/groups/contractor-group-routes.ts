import { z } from 'zod';
import { pageOf, pageSchema } from '../../platform/http/paging';
import { defineRoute } from '../../platform/http/route';
import { userCaller } from '../credentials/user-caller';
import { deleteGroup } from './delete-group';
import { onlyOne, searchGroups, viewContractorGroups } from './find-groups';
import { createGroup, updateGroup } from './save-group';
import {
  contractorGroupSchema,
  groupNameSchema,
  groupOptionSchema,
  groupSearchSchema,
  groupParamsSchema as params,
} from './schemas';

const TABLE = 'contractor_groups';
const common = { tag: 'Groups', caller: userCaller, feature: null } as const;
const managing = { ...common, internal: true, permission: 'settings.manage' } as const;
const body = z.object({ data: groupNameSchema });
const reply = z.object({ data: contractorGroupSchema });

export const contractorGroupRoutes = [
  defineRoute({
    ...common,
    method: 'GET',
    url: '/contractor_groups/autocomplete',
    operationId: 'autocompleteContractorGroups',
    summary: 'List the ids and names of the contractor groups that the caller reaches',
    permission: null,
    query: groupSearchSchema,
    reply: pageSchema(groupOptionSchema),
    handle: async (context) =>
      pageOf(await searchGroups(context.tx, context.caller, TABLE, context.query), context),
  }),

  defineRoute({
    ...managing,
    method: 'GET',
    url: '/contractor_groups',
    operationId: 'listContractorGroups',
    summary: 'List contractor groups',
    query: groupSearchSchema,
    reply: pageSchema(contractorGroupSchema),
    async handle(context) {
      const { rows, total } = await searchGroups(context.tx, context.caller, TABLE, context.query);
      const ids = rows.map(({ id }) => id);
      return pageOf({ rows: await viewContractorGroups(context.tx, ids), total }, context);
    },
  }),

  defineRoute({
    ...managing,
    method: 'POST',
    url: '/contractor_groups',
    operationId: 'createContractorGroup',
    summary: 'Add a contractor group',
    body,
    status: 201,
    reply,
    async handle({ tx, caller, body: { data } }) {
      return onlyOne(await viewContractorGroups(tx, [await createGroup(tx, caller, TABLE, data.name)]));
    },
  }),

  defineRoute({
    ...managing,
    method: 'PUT',
    url: '/contractor_groups/:id',
    operationId: 'updateContractorGroup',
    summary: 'Rename a contractor group',
    params,
    body,
    reply,
    async handle({ tx, caller, params: { id }, body: { data } }) {
      await updateGroup(tx, caller, TABLE, id, data);
      return onlyOne(await viewContractorGroups(tx, [id]));
    },
  }),

  defineRoute({
    ...managing,
    method: 'DELETE',
    url: '/contractor_groups/:id',
    operationId: 'deleteContractorGroup',
    summary: 'Delete a contractor group that nothing belongs to',
    params,
    handle: ({ tx, caller, params: { id } }) => deleteGroup(tx, caller, TABLE, id),
  }),
];
