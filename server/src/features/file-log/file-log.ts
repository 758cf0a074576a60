import { FILE_KINDS } from '@kerbside/domain/exports/file-kinds';
import { z } from 'zod';
import { ApiError } from '../../platform/errors';
import type { Feature } from '../../platform/feature';
import { pageOf, pageSchema } from '../../platform/http/paging';
import { defineRoute } from '../../platform/http/route';
import { idSchema } from '../../platform/ids';
import { message } from '../../platform/messages';
import { userCaller } from '../credentials/user-caller';
import { findLogEntry, searchLog, viewLogEntry } from './find-entries';
import { updateLogEntry } from './log-entries';
import { logEntrySchema, logSearchSchema } from './schemas';

// Each kind of file has a right of its own, which the queries apply.
const common = { tag: 'Exports', caller: userCaller, permission: null, feature: null } as const;
const ofOne = { ...common, params: z.object({ id: idSchema }), reply: z.object({ data: logEntrySchema }) };

const routes = [
  defineRoute({
    ...common,
    method: 'GET',
    url: '/file_log',
    operationId: 'listFileLog',
    summary: 'List the files imported and exported in the last 14 days, newest first',
    query: logSearchSchema,
    reply: pageSchema(logEntrySchema),
    async handle(context) {
      const { rows, total } = await searchLog(context.tx, context.caller, context.query);
      return pageOf({ rows: rows.map((row) => viewLogEntry(context.services, row)), total }, context);
    },
  }),

  defineRoute({
    ...ofOne,
    method: 'GET',
    url: '/file_log/:id',
    operationId: 'getFileLogEntry',
    summary: "Get a file's progress, and its download URL once it is ready",
    handle: async ({ tx, caller, params, services }) => ({
      data: viewLogEntry(services, await findLogEntry(tx, caller, params.id)),
    }),
  }),

  defineRoute({
    ...ofOne,
    method: 'POST',
    url: '/file_log/:id/cancel',
    operationId: 'cancelFileLogEntry',
    summary: 'Cancel an export; one that has ended stays as it is',
    async handle({ tx, caller, params: { id }, services }) {
      const { kind } = await findLogEntry(tx, caller, id);
      if (FILE_KINDS[kind].direction === 'import')
        throw new ApiError('conflict', message('fileLog.notAnExport'));
      await updateLogEntry(tx, id, { status: 'cancelled' });
      return { data: viewLogEntry(services, await findLogEntry(tx, caller, id)) };
    },
  }),
];

export const fileLog: Feature = { routes };
