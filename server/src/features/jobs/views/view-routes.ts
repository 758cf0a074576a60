import { z } from 'zod';
import { dateSchema } from '../../../platform/http/date-schema';
import { commaList, pageOf, pageQuerySchema, pageSchema } from '../../../platform/http/paging';
import { defineRoute } from '../../../platform/http/route';
import { message } from '../../../platform/messages';
import { userCaller } from '../../credentials/user-caller';
import { JOB_VIEW_FIELDS, partialJobSchema, statusCountsSchema } from '../schemas';
import { jobQuerySchema } from './filter-schema';
import { jobSortSchema } from './job-order';
import { readJobPage } from './list-jobs';
import { listMapJobs, mapJobSchema } from './map-jobs';
import { emptyTally, tallyJobs } from './tally-jobs';

const common = { tag: 'Jobs', caller: userCaller, permission: 'jobs.view', feature: null } as const;

const fieldsSchema = commaList(
  z.string().pipe(
    z.enum(JOB_VIEW_FIELDS, {
      error: ({ input }) => message('jobs.unknownField', { field: String(input).slice(0, 40) }),
    }),
  ),
).describe('The fields wanted, separated by commas; all when absent');

export const listShape = { sort: jobSortSchema.optional(), fields: fieldsSchema.optional() };

export const jobViewRoutes = [
  defineRoute({
    ...common,
    method: 'GET',
    url: '/jobs',
    operationId: 'listJobs',
    summary: 'List jobs',
    query: jobQuerySchema.extend({ ...pageQuerySchema.shape, ...listShape }),
    reply: pageSchema(partialJobSchema),
    handle: async (context) => pageOf(await readJobPage(context, context.query), context),
  }),

  defineRoute({
    ...common,
    method: 'GET',
    url: '/jobs/status_counts',
    operationId: 'countJobsByStatus',
    summary: 'Count the matching jobs in each status group',
    internal: true,
    query: jobQuerySchema,
    reply: statusCountsSchema,
    async handle(context) {
      const [{ statuses, total } = emptyTally()] = await tallyJobs(context, context.query);
      return { data: statuses, total_count: total };
    },
  }),

  defineRoute({
    ...common,
    method: 'GET',
    url: '/jobs/map',
    operationId: 'listMapJobs',
    summary: "List up to 20,000 of a day's jobs in the compact form that a map needs",
    internal: true,
    query: jobQuerySchema.extend({ date: dateSchema }),
    reply: z.object({ data: z.array(mapJobSchema) }),
    handle: async (context) => ({ data: await listMapJobs(context, context.query) }),
  }),
];
