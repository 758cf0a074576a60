import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { ApiError } from '../../platform/errors';
import { dateSchema } from '../../platform/http/date-schema';
import { commaList, pageOf, pageQuerySchema, pageSchema } from '../../platform/http/paging';
import { defineRoute } from '../../platform/http/route';
import { idSchema } from '../../platform/ids';
import { message } from '../../platform/messages';
import { userCaller } from '../credentials/user-caller';
import { createJobs } from './create-jobs';
import { deleteJobs } from './delete-jobs';
import { onlyResult } from './job-result';
import {
  JOB_VIEW_FIELDS,
  jobInputSchema,
  jobSchema,
  mapJobSchema,
  partialJobSchema,
  statusCountsSchema,
} from './schemas';
import { updateJobs } from './update-jobs';
import { countByStatusGroup, listMapJobs } from './views/day-summaries';
import { jobFilterSchema } from './views/job-filter';
import { jobSortSchema } from './views/job-order';
import { countJobs, listJobs, readJob } from './views/list-jobs';

const common = { tag: 'Jobs', caller: userCaller, feature: null } as const;
const params = z.object({ id: idSchema });
const body = z.object({ data: jobInputSchema });
const reply = z.object({ data: jobSchema });

const fieldsSchema = commaList(
  z.string().pipe(
    z.enum(JOB_VIEW_FIELDS, {
      error: ({ input }) => message('jobs.unknownField', { field: String(input).slice(0, 40) }),
    }),
  ),
).describe('The fields wanted, separated by commas; all when absent');

function versionSeen({ headers }: FastifyRequest): number | undefined {
  const header = headers['if-match'];
  if (!header || header === '*') return undefined;
  const [, version] = /^(?:W\/)?"?(\d{1,9})"?$/.exec(header) ?? [];
  if (!version) throw new ApiError('bad_request', message('jobs.badIfMatch'));
  return Number(version);
}

export const jobRoutes = [
  defineRoute({
    ...common,
    method: 'GET',
    url: '/jobs',
    operationId: 'listJobs',
    summary: 'List jobs',
    permission: 'jobs.view',
    query: jobFilterSchema.extend({
      ...pageQuerySchema.shape,
      sort: jobSortSchema.optional(),
      fields: fieldsSchema.optional(),
    }),
    reply: pageSchema(partialJobSchema),
    handle: async (context) =>
      pageOf(
        { rows: await listJobs(context, context.query), total: await countJobs(context, context.query) },
        context,
      ),
  }),

  defineRoute({
    ...common,
    method: 'GET',
    url: '/jobs/status_counts',
    operationId: 'countJobsByStatus',
    summary: 'Count the matching jobs in each status group',
    internal: true,
    permission: 'jobs.view',
    query: jobFilterSchema,
    reply: statusCountsSchema,
    handle: (context) => countByStatusGroup(context, context.query),
  }),

  defineRoute({
    ...common,
    method: 'GET',
    url: '/jobs/map',
    operationId: 'listMapJobs',
    summary: "List up to 20,000 of a day's jobs in the compact form that a map needs",
    internal: true,
    permission: 'jobs.view',
    query: jobFilterSchema.extend({ date: dateSchema }),
    reply: z.object({ data: z.array(mapJobSchema) }),
    handle: async (context) => ({ data: await listMapJobs(context, context.query) }),
  }),

  defineRoute({
    ...common,
    method: 'POST',
    url: '/jobs',
    operationId: 'createJob',
    summary: 'Create a job',
    permission: 'jobs.create',
    body,
    status: 201,
    reply,
    async handle(context) {
      const id = onlyResult(await createJobs(context.tx, context.caller, [context.body.data]));
      return { data: await readJob(context, id) };
    },
  }),

  defineRoute({
    ...common,
    method: 'GET',
    url: '/jobs/:id',
    operationId: 'getJob',
    summary: 'Read a job with its items and history',
    permission: 'jobs.view',
    params,
    reply,
    handle: async (context) => ({ data: await readJob(context, context.params.id) }),
  }),

  defineRoute({
    ...common,
    method: 'PUT',
    url: '/jobs/:id',
    operationId: 'updateJob',
    summary: 'Change the fields sent. With If-Match, 409 if someone changed one of them after that version',
    // Editing, assigning and changing the status each have their own, which the use case checks.
    permission: 'jobs.view',
    params,
    headers: z.looseObject({ 'if-match': z.string().optional() }),
    body,
    reply,
    async handle(context) {
      const update = {
        id: context.params.id,
        input: context.body.data,
        version: versionSeen(context.request),
      };
      return {
        data: await readJob(context, onlyResult(await updateJobs(context.tx, context.caller, [update]))),
      };
    },
  }),

  defineRoute({
    ...common,
    method: 'DELETE',
    url: '/jobs/:id',
    operationId: 'deleteJob',
    summary: 'Delete a job that has no outcome',
    permission: 'jobs.delete',
    params,
    async handle({ tx, caller, params: { id } }) {
      onlyResult(await deleteJobs(tx, caller, [id]));
    },
  }),
];
