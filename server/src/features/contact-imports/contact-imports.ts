import { isAdministrator } from '@kerbside/domain/access/permissions';
import { z } from 'zod';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { notFound } from '../../platform/errors';
import type { Feature } from '../../platform/feature';
import { defineRoute } from '../../platform/http/route';
import { idSchema } from '../../platform/ids';
import { message } from '../../platform/messages';
import type { UserActor } from '../credentials/read-actor';
import { userCaller } from '../credentials/user-caller';
import { abandonContactImport, viewContactImport } from './import-record';
import { readContactImport } from './read-contact-import';
import { runContactBatch } from './run-contact-batch';
import { contactImportRequestSchema, contactImportSchema } from './schemas';
import { startContactImport } from './start-contact-import';

const params = z.object({ id: idSchema });
const common = {
  tag: 'Imports',
  caller: userCaller,
  permission: 'contacts.manage',
  feature: null,
  reply: z.object({ data: contactImportSchema }),
} as const;

/** A result quotes the file, so only its sender and those who reach every contact may see it. */
function findContactImport(tx: TenantTransaction, actor: UserActor, id: string) {
  return tx.db
    .selectFrom('contact_imports')
    .selectAll()
    .where('id', '=', id)
    .$if(!isAdministrator(actor.role), (query) => query.where('user_id', '=', actor.id))
    .executeTakeFirstOrThrow(notFound);
}

const routes = [
  defineRoute({
    ...common,
    method: 'POST',
    url: '/contacts/import',
    operationId: 'startContactImport',
    summary: 'Import the contacts of an uploaded CSV or Excel file',
    body: z.object({ data: contactImportRequestSchema }),
    handle: async ({ tx, caller, body, services }) => ({
      data: viewContactImport(services, await startContactImport(tx, caller, body.data)),
    }),
  }),

  defineRoute({
    ...common,
    method: 'GET',
    url: '/contacts/import/:id',
    operationId: 'getContactImport',
    summary: "Get a contact import's progress and result",
    params,
    handle: async ({ tx, caller, params: { id }, services }) => ({
      data: viewContactImport(services, await findContactImport(tx, caller, id)),
    }),
  }),

  defineRoute({
    ...common,
    method: 'POST',
    url: '/contacts/import/:id/stop',
    operationId: 'stopContactImport',
    summary: 'Stop a contact import, keeping what it has written',
    params,
    async handle({ tx, caller, params: { id }, services }) {
      await findContactImport(tx, caller, id);
      await abandonContactImport(tx, id, message('contactImports.stopped'));
      return { data: viewContactImport(services, await findContactImport(tx, caller, id)) };
    },
  }),
];

export const contactImports: Feature = { routes, tasks: [readContactImport, runContactBatch] };
