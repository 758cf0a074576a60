import { z } from 'zod';
import { notFound } from '../../platform/errors';
import type { Feature } from '../../platform/feature';
import { pageOf, pageSchema } from '../../platform/http/paging';
import { defineRoute } from '../../platform/http/route';
import { idSchema } from '../../platform/ids';
import { userCaller } from '../credentials/user-caller';
import { deleteContacts, forgetContacts, restoreContacts } from './delete-contacts';
import { searchContacts, viewContact } from './find-contacts';
import { createContact, updateContact } from './save-contact';
import { contactIdsSchema, contactInputSchema, contactSchema, contactSearchSchema } from './schemas';

const common = { tag: 'Contacts', caller: userCaller, feature: null } as const;
const params = z.object({ id: idSchema });
const body = z.object({ data: contactInputSchema });
const reply = z.object({ data: contactSchema });
const onSelection = {
  ...common,
  method: 'POST',
  permission: 'contacts.manage',
  body: z.object({ data: contactIdsSchema }),
  reply: z.object({ data: z.object({ ids: z.array(z.string()).describe('Those that changed') }) }),
} as const;

const routes = [
  defineRoute({
    ...common,
    method: 'GET',
    url: '/contacts',
    operationId: 'listContacts',
    summary: 'List or search contacts',
    permission: 'contacts.view',
    query: contactSearchSchema,
    reply: pageSchema(contactSchema),
    handle: async (context) =>
      pageOf(await searchContacts(context.tx, context.caller, context.query), context),
  }),

  defineRoute({
    ...common,
    method: 'POST',
    url: '/contacts',
    operationId: 'createContact',
    summary: 'Add a contact',
    permission: 'contacts.manage',
    body,
    status: 201,
    reply,
    async handle({ tx, caller, body: { data } }) {
      return { data: await viewContact(tx, caller, await createContact(tx, caller, data)) };
    },
  }),

  defineRoute({
    ...common,
    method: 'GET',
    url: '/contacts/:id',
    operationId: 'getContact',
    summary: 'Read a contact',
    permission: 'contacts.view',
    params,
    reply,
    handle: async ({ tx, caller, params: { id } }) => ({ data: await viewContact(tx, caller, id) }),
  }),

  defineRoute({
    ...common,
    method: 'PUT',
    url: '/contacts/:id',
    operationId: 'updateContact',
    summary: 'Change the fields sent',
    permission: 'contacts.manage',
    params,
    body,
    reply,
    async handle({ tx, caller, params: { id }, body: { data } }) {
      await updateContact(tx, caller, id, data);
      return { data: await viewContact(tx, caller, id) };
    },
  }),

  defineRoute({
    ...common,
    method: 'DELETE',
    url: '/contacts/:id',
    operationId: 'deleteContact',
    summary: 'Delete a contact; it can be restored for 24 hours',
    permission: 'contacts.manage',
    params,
    async handle({ tx, caller, params: { id } }) {
      if ((await deleteContacts(tx, caller, [id])).length === 0) throw notFound();
    },
  }),

  defineRoute({
    ...onSelection,
    url: '/contacts/delete',
    operationId: 'deleteContacts',
    summary: 'Delete up to 500 contacts',
    async handle({ tx, caller, body: { data } }) {
      return { data: { ids: await deleteContacts(tx, caller, data.ids) } };
    },
  }),

  defineRoute({
    ...onSelection,
    url: '/contacts/restore',
    operationId: 'restoreContacts',
    summary: 'Restore up to 500 contacts that were deleted in the last 24 hours',
    async handle({ tx, caller, body: { data } }) {
      return { data: { ids: await restoreContacts(tx, caller, data.ids) } };
    },
  }),
];

export const contacts: Feature = { routes, tasks: [forgetContacts] };
