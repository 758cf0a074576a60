import { z } from 'zod';
import type { Feature } from '../../platform/feature';
import { defineRoute } from '../../platform/http/route';
import { userCaller } from '../credentials/user-caller';
import { exportWhole } from '../exports/exports';
import { logEntrySchema } from '../file-log/schemas';
import { readReport } from './read-report';
import { fileKindOf, readReportSheet } from './report-sheet';
import { reportExportSchema, reportParamsSchema, reportQuerySchema, reportSchema } from './schemas';

// What else a report needs, of rights and of the plan, depends on the report: see `checkReport`.
const common = {
  tag: 'Reports',
  caller: userCaller,
  permission: 'reports.view',
  feature: null,
  params: reportParamsSchema,
} as const;

const routes = [
  defineRoute({
    ...common,
    method: 'GET',
    url: '/reports/:report',
    operationId: 'getReport',
    summary: 'Read a report. The `figure` filter of /jobs/search lists the jobs behind any of its figures',
    query: reportQuerySchema,
    reply: z.object({ data: reportSchema }),
    handle: async ({ tx, caller, params, query }) => ({
      data: await readReport(tx, caller, params.report, query),
    }),
  }),

  defineRoute({
    ...common,
    method: 'POST',
    url: '/reports/:report/export',
    operationId: 'exportReport',
    summary: 'Export a report as Excel or CSV',
    body: z.object({ data: reportExportSchema }),
    reply: z.object({ data: logEntrySchema }),
    async respond(context) {
      const { report } = context.params;
      const { format, ...query } = context.body.data;
      const file = { kind: fileKindOf(report, query), format };
      return {
        data: await exportWhole(context, file, (tx) => readReportSheet(tx, context.caller, report, query)),
      };
    },
  }),
];

export const reports: Feature = { routes };
