import { z } from 'zod';
import type { Feature } from '../../platform/feature';
import { defineRoute } from '../../platform/http/route';
import { idSchema } from '../../platform/ids';
import { message } from '../../platform/messages';
import { userCaller } from '../credentials/user-caller';
import { findImport, listRecentImports, viewImport, viewSummary } from './find-imports';
import { abandonImport, forgetImport } from './import-record';
import { readImport } from './read-import';
import { runNextBatch } from './run-next-batch';
import { saveRefusedRows } from './save-refused-rows';
import { importRequestSchema, importSchema, importSummarySchema } from './schemas';
import { startImport } from './start-import';
import { startUndo, undoNextBatch } from './undo-import';

const params = z.object({ id: idSchema });
const common = {
  tag: 'Imports',
  caller: userCaller,
  permission: 'jobs.create',
  feature: null,
  reply: z.object({ data: importSchema }),
} as const;

const routes = [
  defineRoute({
    ...common,
    method: 'POST',
    url: '/jobs/import',
    operationId: 'startImport',
    summary: 'Import the jobs of an uploaded CSV or Excel file',
    body: z.object({ data: importRequestSchema }),
    handle: async ({ tx, caller, body, services }) => ({
      data: viewImport(services, await startImport(tx, caller, body.data)),
    }),
  }),

  defineRoute({
    ...common,
    method: 'GET',
    url: '/jobs/import',
    operationId: 'listImports',
    summary: 'List the latest 30 imports of the last 14 days, without previews',
    reply: z.object({ data: z.array(importSummarySchema) }),
    handle: async ({ tx, caller, services }) => ({
      data: (await listRecentImports(tx, caller)).map((row) => viewSummary(services, row)),
    }),
  }),

  defineRoute({
    ...common,
    method: 'GET',
    url: '/jobs/import/:id',
    operationId: 'getImport',
    summary: "Get an import's progress and result",
    params,
    handle: async ({ tx, caller, services, params: { id } }) => ({
      data: viewImport(services, await findImport(tx, caller, id)),
    }),
  }),

  defineRoute({
    ...common,
    method: 'POST',
    url: '/jobs/import/:id/stop',
    operationId: 'stopImport',
    summary: 'Stop an import, keeping the jobs that it has written',
    params,
    async handle({ tx, caller, services, params: { id } }) {
      await findImport(tx, caller, id);
      await abandonImport(tx, id, message('imports.stopped'));
      return { data: viewImport(services, await findImport(tx, caller, id)) };
    },
  }),

  defineRoute({
    ...common,
    method: 'POST',
    url: '/jobs/import/:id/undo',
    operationId: 'undoImport',
    summary: 'Take an import back, unless work on one of its jobs has started',
    params,
    async handle({ tx, caller, services, params: { id } }) {
      await startUndo(tx, caller, id);
      return { data: viewImport(services, await findImport(tx, caller, id)) };
    },
  }),
];

export const imports: Feature = {
  routes,
  tasks: [readImport, runNextBatch, saveRefusedRows, undoNextBatch, forgetImport],
};
