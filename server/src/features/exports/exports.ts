import type { SpreadsheetFormat } from '@kerbside/domain/exports/export-limits';
import type { FileKind } from '@kerbside/domain/exports/file-kinds';
import { z } from 'zod';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { Feature } from '../../platform/feature';
import { dateSchema } from '../../platform/http/date-schema';
import { defineRoute } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { SPREADSHEET_TYPES, writeSpreadsheet } from '../../platform/spreadsheet/write-spreadsheet';
import { entryFilterSchema, idOrNoneSchema } from '../cash/schemas';
import { userCaller } from '../credentials/user-caller';
import { findLogEntry, viewLogEntry } from '../file-log/find-entries';
import { logFile, type Maker } from '../file-log/log-entries';
import { logEntrySchema } from '../file-log/schemas';
import { prepareEntryExport, readCashUpSheet, readStatementSheet, type WholeSheet } from './cash-exports';
import { prepareContactExport } from './contact-export';
import { fileNameOf } from './export-plan';
import { prepareJobExport } from './job-export';
import { runExport } from './run-export';
import { contactExportSchema, formatSchema, jobExportSchema } from './schemas';
import { nothingToExport, startExport } from './start-export';
import { templateRoutes } from './template-routes';

// No export names a plan feature: an ended plan never keeps anyone from their data.
const common = {
  method: 'POST',
  tag: 'Exports',
  caller: userCaller,
  feature: null,
  reply: z.object({ data: logEntrySchema }),
} as const;

export async function exportWhole(
  { caller, services }: { caller: Maker; services: Services },
  { kind, format }: { kind: FileKind; format: SpreadsheetFormat },
  read: (tx: TenantTransaction) => Promise<WholeSheet>,
) {
  const { nameParts, layout, rows } = await services.inTenant(caller.organisation.id, read);
  if (rows.length === 0) throw nothingToExport();
  const file = {
    kind,
    name: fileNameOf(nameParts, format),
    total: rows.length,
    mimeType: SPREADSHEET_TYPES[format],
  };
  const id = await logFile(services, caller, file, writeSpreadsheet(format, layout, rows));
  return viewLogEntry(
    services,
    await services.inTenant(caller.organisation.id, (tx) => findLogEntry(tx, caller, id)),
  );
}

const routes = [
  defineRoute({
    ...common,
    url: '/jobs/export',
    operationId: 'exportJobs',
    summary: 'Export jobs as Excel or CSV; follow a large export at /file_log/{id}',
    permission: 'jobs.export',
    body: z.object({ data: jobExportSchema }),
    async respond(context) {
      const { data } = context.body;
      return {
        data: await startExport(context, data.format, (tx) => prepareJobExport(tx, context.caller, data)),
      };
    },
  }),

  defineRoute({
    ...common,
    url: '/contacts/export',
    operationId: 'exportContacts',
    summary: 'Export contacts as Excel or CSV; follow a large export at /file_log/{id}',
    permission: 'contacts.export',
    body: z.object({ data: contactExportSchema }),
    async respond(context) {
      const { data } = context.body;
      return {
        data: await startExport(context, data.format, (tx) => prepareContactExport(tx, context.caller, data)),
      };
    },
  }),

  defineRoute({
    ...common,
    url: '/cod/entries/export',
    operationId: 'exportCashEntries',
    summary: 'Export payments, collections and voids',
    permission: 'cod.view',
    body: z.object({ data: entryFilterSchema.extend({ format: formatSchema }) }),
    async respond(context) {
      const { data } = context.body;
      return {
        data: await startExport(context, data.format, (tx) => prepareEntryExport(tx, context.caller, data)),
      };
    },
  }),

  defineRoute({
    ...common,
    url: '/cod/cash_up/export',
    operationId: 'exportCashUp',
    summary: "Export a day's cash-up",
    permission: 'cod.view',
    body: z.object({ data: z.object({ format: formatSchema, date: dateSchema }) }),
    async respond(context) {
      const { format, date } = context.body.data;
      const read = (tx: TenantTransaction) => readCashUpSheet(tx, context.caller, date);
      return { data: await exportWhole(context, { kind: 'cash_export', format }, read) };
    },
  }),

  defineRoute({
    ...common,
    url: '/cod/statement/export',
    operationId: 'exportCashStatement',
    summary: "Export a group's statement",
    permission: 'cod.statement',
    body: z.object({
      data: z.object({ format: formatSchema, group_id: idOrNoneSchema, from: dateSchema, to: dateSchema }),
    }),
    async respond(context) {
      const { format, ...period } = context.body.data;
      const read = (tx: TenantTransaction) => readStatementSheet(tx, context.caller, period);
      return { data: await exportWhole(context, { kind: 'cash_statement', format }, read) };
    },
  }),

  ...templateRoutes,
];

export const fileExports: Feature = { routes, tasks: [runExport] };
