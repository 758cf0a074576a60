import { LABEL_SIZES } from '@kerbside/domain/documents/label-settings';
import { MAX_JOBS_PER_ACTION } from '@kerbside/domain/jobs/job-limits';
import { JOB_TYPES } from '@kerbside/domain/jobs/job-status';
import { z } from 'zod';
import type { Actor } from '../../platform/actor';
import { notFound } from '../../platform/errors';
import { dateSchema } from '../../platform/http/date-schema';
import { spellingsInPath } from '../../platform/http/path-spellings';
import { API_PREFIX, defineRoute, type RouteContext } from '../../platform/http/route';
import { idSchema } from '../../platform/ids';
import { userCaller } from '../credentials/user-caller';
import { findLogEntry, viewLogEntry } from '../file-log/find-entries';
import { logEntrySchema } from '../file-log/schemas';
import { textSchema } from '../organisation/text-schemas';
import { FORMATS, printJob, sendFile } from './print-job';
import { startPrinting } from './print-run';
import { findNewest } from './read-printed-jobs';

// Labels also take `jobs.print`, which printing checks.
const common = { tag: 'Documents', caller: userCaller, permission: 'jobs.view', feature: null } as const;

const doNumber = textSchema(100).min(1);
const type = z.enum(JOB_TYPES).optional();
const choice = z.object({
  document: z.enum(['pod', 'shipping-label', 'shipping-labels']).default('pod'),
  size: z.enum(LABEL_SIZES).optional().describe("The labels' size, in place of the one in the settings"),
});
const fileQuery = choice.extend({ format: z.enum(FORMATS).default('pdf') });
const numberQuery = fileQuery.extend({ type });

const kindOf = ({ document }: z.infer<typeof choice>) => (document === 'pod' ? 'pods' : 'labels');

async function exportByNumber(
  context: RouteContext<Actor, { do_number: string; date?: string }, z.infer<typeof numberQuery>, unknown>,
) {
  const { caller, params, query, request, reply, services } = context;
  const spellings = spellingsInPath(request, params.do_number);
  const jobs = await services.inTenant(caller.organisation.id, (tx) =>
    findNewest(tx, caller, { do_numbers: spellings, date: params.date, type: query.type }),
  );
  const job = jobs.find(({ do_number }) => do_number === params.do_number) ?? jobs[0];
  if (!job) throw notFound();
  return sendFile(reply, await printJob(services, caller, job.id, { ...query, kind: kindOf(query) }));
}

export const exportRoutes = [
  ...FORMATS.map((format) =>
    defineRoute({
      ...common,
      method: 'GET',
      url: `/jobs/export/:id.${format}`,
      operationId: format === 'pdf' ? 'exportJobDocument' : 'exportJobDocumentAsTiff',
      summary: "Download a job's proof of delivery or its shipping labels",
      params: z.object({ id: idSchema }),
      query: choice.extend({ format: z.enum(FORMATS).default(format) }),
      respond: async ({ caller, params, query, reply, services }) =>
        sendFile(reply, await printJob(services, caller, params.id, { ...query, kind: kindOf(query) })),
    }),
  ),

  defineRoute({
    ...common,
    method: 'GET',
    url: '/dn/jobs/export/:do_number',
    operationId: 'exportDocumentByNumber',
    summary: 'Download the proof or labels of the newest job with a D.O. number',
    params: z.object({ do_number: doNumber }),
    query: numberQuery,
    respond: exportByNumber,
  }),

  defineRoute({
    ...common,
    method: 'GET',
    url: '/dn/jobs/export/:do_number/:date',
    operationId: 'exportDocumentByNumberAndDate',
    summary: 'Download the proof or labels of the job with a D.O. number on a date',
    params: z.object({ do_number: doNumber, date: dateSchema }),
    query: numberQuery,
    respond: exportByNumber,
  }),

  defineRoute({
    ...common,
    method: 'POST',
    url: '/dn/jobs/bulk/export',
    operationId: 'exportDocumentsInBulk',
    summary: 'Start one PDF of up to 2,000 proofs or 20,000 labels',
    body: z.object({
      data: choice.extend({
        query: z.object({
          do_numbers: z.array(doNumber).min(1).max(MAX_JOBS_PER_ACTION),
          date: dateSchema.optional(),
          type,
        }),
      }),
    }),
    reply: z.object({
      data: z.object({
        ...logEntrySchema.shape,
        status_url: z.string(),
        not_found: z.array(z.string()).describe('The D.O. numbers that match no job'),
      }),
    }),
    async respond({ caller, body: { data }, services }) {
      const jobs = await services.inTenant(caller.organisation.id, (tx) =>
        findNewest(tx, caller, data.query),
      );
      const ids = jobs.map(({ id }) => id);
      const entry = await startPrinting(services, caller, { kind: kindOf(data), ids, size: data.size });
      const found = new Set(jobs.map(({ do_number }) => do_number));
      return {
        data: {
          ...entry,
          status_url: `${services.publicUrl}${API_PREFIX}/dn/jobs/export/status/${entry.id}`,
          not_found: data.query.do_numbers.filter((number) => !found.has(number)),
        },
      };
    },
  }),

  defineRoute({
    ...common,
    method: 'GET',
    url: '/dn/jobs/export/status/:id',
    operationId: 'getDocumentStatus',
    summary: 'See how far a PDF has got, and where to download it',
    params: z.object({ id: idSchema }),
    reply: z.object({ data: logEntrySchema }),
    handle: async ({ tx, caller, params, services }) => ({
      data: viewLogEntry(services, await findLogEntry(tx, caller, params.id)),
    }),
  }),
];
