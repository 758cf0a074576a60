import { isClosed } from '@kerbside/domain/jobs/job-status';
import { z } from 'zod';
import type { Actor } from '../../platform/actor';
import { inputShape } from '../../platform/http/field-schemas';
import { pageOf, pageQuerySchema, pageSchema } from '../../platform/http/paging';
import { spellingsInPath } from '../../platform/http/path-spellings';
import { defineRoute, type RouteContext } from '../../platform/http/route';
import { userCaller } from '../credentials/user-caller';
import { createJobs } from '../jobs/create-jobs';
import { deleteJobs } from '../jobs/delete-jobs';
import { onlyResult } from '../jobs/job-result';
import { reattemptJobs } from '../jobs/reattempt-jobs';
import { jobInputSchema, jobSchema, partialJobSchema } from '../jobs/schemas';
import { jobQuerySchema } from '../jobs/views/filter-schema';
import { readJob, readJobPage, type Viewer } from '../jobs/views/list-jobs';
import { searchJobs, searchSchemas } from '../jobs/views/search-routes';
import { listShape } from '../jobs/views/view-routes';
import { UNASSIGNED, withPlainFlags } from './client-habits';
import { type FoundJob, findByNumber } from './find-jobs';
import { type JobKey, keySchema, type NumberedUpdate, overwriteSchema, updateSchema } from './schemas';
import { updateFound } from './update-found';

const common = { tag: 'Jobs by D.O. number', caller: userCaller, feature: null } as const;
const reply = z.object({ data: jobSchema });
const reading = { ...common, method: 'GET', permission: 'jobs.view', reply } as const;
// Editing, assigning and changing the status each have their own permission, which the use case checks.
const updating = { ...common, method: 'PUT', permission: 'jobs.view', reply } as const;
const deleting = { ...common, method: 'DELETE', permission: 'jobs.delete' } as const;

const typeQuery = z.object({ type: z.string().optional().describe('Delivery or Collection') });
const keyQuery = typeQuery.extend({ do_number: z.string(), date: z.string().optional() });

const show = async (viewer: Viewer, id: string) => ({ data: withPlainFlags(await readJob(viewer, id)) });

const update = async (viewer: Viewer, job: FoundJob, entry: NumberedUpdate) =>
  show(viewer, onlyResult(await updateFound(viewer, [{ job, entry }])));

async function remove({ tx, caller }: Viewer, { id }: FoundJob): Promise<void> {
  onlyResult(await deleteJobs(tx, caller, [id]));
}

function findInPath(context: Viewer & RouteContext<Actor, { do_number: string }, JobKey, unknown>) {
  const { request, params, query } = context;
  const spellings = spellingsInPath(request, params.do_number);
  return findByNumber(
    context,
    spellings.map((do_number) => ({ ...query, ...params, do_number })),
  );
}

function routesAt(url: string, params: z.ZodType<{ do_number: string }>, name: string, which: string) {
  const named = { url, params, query: typeQuery };
  return [
    defineRoute({
      ...reading,
      ...named,
      operationId: `getJobBy${name}`,
      summary: `Read ${which}`,
      handle: async (context) => show(context, (await findInPath(context)).id),
    }),
    defineRoute({
      ...updating,
      ...named,
      operationId: `updateJobBy${name}`,
      summary: `Change the fields sent, of ${which}`,
      body: z.object({ overwrite: overwriteSchema, data: jobInputSchema }),
      handle: async (context) => update(context, await findInPath(context), context.body),
    }),
    defineRoute({
      ...deleting,
      ...named,
      operationId: `deleteJobBy${name}`,
      summary: `Delete ${which}`,
      handle: async (context) => remove(context, await findInPath(context)),
    }),
  ];
}

export const numberRoutes = [
  defineRoute({
    ...reading,
    url: '/dn/jobs',
    operationId: 'listJobsByNumber',
    summary: 'List jobs',
    query: jobQuerySchema.extend({
      ...pageQuerySchema.shape,
      ...listShape,
      assign_to: z
        .preprocess((given) => [given].flat().at(-1), jobQuerySchema.shape.assign_to)
        .optional()
        .describe(`A vehicle's name, or ${UNASSIGNED}`),
    }),
    reply: pageSchema(partialJobSchema),
    async handle(context) {
      const { assign_to, ...query } = context.query;
      const vehicle = assign_to === UNASSIGNED ? { vehicle_id: 'none' } : { assign_to };
      const { rows, total } = await readJobPage(context, { ...query, ...vehicle });
      return pageOf({ rows: rows.map(withPlainFlags), total }, context);
    },
  }),

  defineRoute({
    ...common,
    method: 'POST',
    url: '/dn/jobs',
    operationId: 'createJobByNumber',
    summary: 'Create a job',
    permission: 'jobs.create',
    body: z.object({ data: jobInputSchema }),
    status: 201,
    reply,
    handle: async (context) =>
      show(context, onlyResult(await createJobs(context.tx, context.caller, [context.body.data]))),
  }),

  ...routesAt(
    '/dn/jobs/:do_number',
    z.object({ do_number: z.string() }),
    'Number',
    'the newest job with a number',
  ),
  ...routesAt(
    '/dn/jobs/:do_number/:date',
    z.object({ do_number: z.string(), date: z.string() }),
    'NumberAndDate',
    'the job with a number on a date',
  ),

  defineRoute({
    ...reading,
    url: '/dn/jobs/show',
    operationId: 'getJobByKey',
    summary: 'Read a job, with its number in the query',
    query: keyQuery,
    handle: async (context) => show(context, (await findByNumber(context, [context.query])).id),
  }),

  defineRoute({
    ...updating,
    url: '/dn/jobs/update',
    operationId: 'updateJobByKey',
    summary: 'Change the fields sent, of the job that is named beside data or in the query',
    query: keyQuery.partial(),
    body: updateSchema,
    async handle(context) {
      const { body, query } = context;
      return update(context, await findByNumber(context, [{ ...query, ...body }]), body);
    },
  }),

  defineRoute({
    ...deleting,
    url: '/dn/jobs/delete',
    operationId: 'deleteJobByKey',
    summary: 'Delete a job, with its number in the query',
    query: keyQuery,
    handle: async (context) => remove(context, await findByNumber(context, [context.query])),
  }),

  defineRoute({
    ...common,
    ...searchSchemas,
    method: 'POST',
    url: '/dn/jobs/search',
    operationId: 'searchJobsByNumber',
    summary: 'Search jobs across dates. Page and limit may be in the query or the body',
    permission: 'jobs.view',
    async handle(context) {
      const page = await searchJobs(context);
      return { ...page, data: page.data.map(withPlainFlags) };
    },
  }),

  defineRoute({
    ...common,
    method: 'POST',
    url: '/dn/jobs/reattempt',
    operationId: 'reattemptJobByNumber',
    summary: 'Make the next attempt of a failed job, on new_date if given. Asking twice makes one',
    permission: 'jobs.reattempt',
    body: z.object({ data: keySchema.extend(inputShape({ new_date: { type: 'date' } })) }),
    reply,
    async handle(context) {
      const { new_date, ...key } = context.body.data;
      const job = await findByNumber(context, [key]);
      // Asked a second time, the number finds the attempt that the first made.
      const id = (!isClosed(job.status) && job.previous_attempt_id) || job.id;
      const input = new_date ? { date: new_date } : {};
      return show(context, onlyResult(await reattemptJobs(context.tx, context.caller, [{ id, input }])));
    },
  }),
];
