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
import { abandonImport, viewImport } from './import-record';
import { readImport } from './read-import';
import { runNextBatch } from './run-next-batch';
import { importRequestSchema, importSchema } from './schemas';
import { startImport } from './start-import';
import type { ImportRow } from './tables';

const params = z.object({ id: idSchema });
const common = {
  tag: 'Imports',
  caller: userCaller,
  permission: 'jobs.create',
  feature: null,
  reply: z.object({ data: importSchema }),
} as const;

/** A result quotes the file, so only its sender and those who reach every job may see it. */
async function findImport(tx: TenantTransaction, actor: UserActor, id: string): Promise<ImportRow> {
  const row = await tx.db.selectFrom('imports').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row || (row.user_id !== actor.id && !isAdministrator(actor.role))) throw notFound();
  return row;
}

const routes = [
  defineRoute({
    ...common,
    method: 'POST',
    url: '/jobs/import',
    operationId: 'startImport',
    summary: 'Import the jobs of an uploaded CSV or Excel file',
    body: z.object({ data: importRequestSchema }),
    handle: async ({ tx, caller, body }) => ({ data: viewImport(await startImport(tx, caller, body.data)) }),
  }),

  defineRoute({
    ...common,
    method: 'GET',
    url: '/jobs/import/:id',
    operationId: 'getImport',
    summary: "Get an import's progress and result",
    params,
    handle: async ({ tx, caller, params: { id } }) => ({
      data: viewImport(await findImport(tx, caller, id)),
    }),
  }),

  defineRoute({
    ...common,
    method: 'POST',
    url: '/jobs/import/:id/stop',
    operationId: 'stopImport',
    summary: 'Stop an import, keeping the jobs that it has written',
    params,
    async handle({ tx, caller, params: { id } }) {
      await findImport(tx, caller, id);
      await abandonImport(tx, id, message('imports.stopped'));
      return { data: viewImport(await findImport(tx, caller, id)) };
    },
  }),
];

export const imports: Feature = { routes, tasks: [readImport, runNextBatch] };
