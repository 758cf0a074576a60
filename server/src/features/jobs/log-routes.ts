import { JOB_STATUSES, JOB_TYPES } from '@kerbside/domain/jobs/job-status';
import { type SqlBool, sql } from 'kysely';
import { z } from 'zod';
import { dateSchema } from '../../platform/http/date-schema';
import { pageOf, pageQuerySchema, pageSchema } from '../../platform/http/paging';
import { defineRoute } from '../../platform/http/route';
import { userCaller } from '../credentials/user-caller';
import { canSeeField, inScope } from './job-access';
import { filterConditions } from './views/filter-conditions';
import { jobFilterSchema, selectJobs } from './views/job-filter';

const common = { method: 'GET', tag: 'Jobs', internal: true, caller: userCaller, feature: null } as const;

const JOB_COLUMNS = ['jobs.do_number', 'jobs.type', 'jobs.date', 'jobs.address'] as const;
const jobShape = { do_number: z.string(), type: z.enum(JOB_TYPES), date: z.string(), address: z.string() };
const logQuerySchema = pageQuerySchema.extend({
  query: jobFilterSchema.shape.query,
  from: dateSchema.optional().describe("The first of the jobs' dates"),
  to: dateSchema.optional().describe('The last'),
});

const transferSchema = z
  .object({
    id: z.string(),
    job_id: z.string(),
    ...jobShape,
    from_vehicle: z.string().nullable(),
    to_vehicle: z.string().nullable(),
    is_undo: z.boolean(),
    user_name: z.string(),
    transferred_at: z.string(),
  })
  .meta({ id: 'JobTransfer' });

const deletedJobSchema = z
  .object({
    id: z.string(),
    ...jobShape,
    status: z.enum(JOB_STATUSES),
    assign_to: z.string().nullable(),
    deleted_by: z.string().nullable(),
    deleted_at: z.string(),
  })
  .meta({ id: 'DeletedJob' });

const countAll = sql<number>`count(*)`.as('total');

export const logRoutes = [
  defineRoute({
    ...common,
    url: '/logs/job_transfers',
    operationId: 'listJobTransfers',
    summary: 'List the moves of jobs from one vehicle to another, newest first',
    permission: 'jobs.assign',
    query: logQuerySchema,
    reply: pageSchema(transferSchema),
    async handle(context) {
      const { tx, caller } = context;
      const { query, from, to, page, limit } = context.query;
      if (!canSeeField(caller, 'assign_to')) return pageOf({ rows: [], total: 0 }, context);
      const searched = sql`concat_ws(e'\n', jobs.do_number, from_vehicle_name, vehicle_name, actor_name)`;
      const transfers = tx.db
        .selectFrom('job_milestones as entry')
        .innerJoin('jobs', 'jobs.id', 'entry.job_id')
        .where('from_vehicle_name', 'is not', null)
        .where(inScope(caller))
        .where((where) => where.and(filterConditions(caller, { dates: { from, to } }, tx.now)))
        .$if(Boolean(query), (all) =>
          all.where(sql<SqlBool>`strpos(lower(${searched}), lower(${query})) > 0`),
        );

      const rows = await transfers
        .select([...JOB_COLUMNS, 'job_id', 'number', 'event', 'entry.created_at', 'actor_name as user_name'])
        .select(['from_vehicle_name as from_vehicle', 'vehicle_name as to_vehicle'])
        .orderBy('entry.created_at', 'desc')
        .orderBy('job_id')
        .orderBy('number', 'desc')
        .limit(limit)
        .offset((page - 1) * limit)
        .execute();
      const { total } = await transfers.select(countAll).executeTakeFirstOrThrow();
      const views = rows.map(({ number, event, created_at, ...row }) => ({
        ...row,
        id: `${row.job_id}-${number}`,
        is_undo: event === 'undone',
        transferred_at: created_at.toISOString(),
      }));
      return pageOf({ rows: views, total }, context);
    },
  }),

  defineRoute({
    ...common,
    url: '/logs/deleted_jobs',
    operationId: 'listDeletedJobs',
    summary: 'List deleted jobs, the last deleted first',
    permission: 'jobs.delete',
    query: logQuerySchema,
    reply: pageSchema(deletedJobSchema),
    async handle(context) {
      const { tx, caller } = context;
      const { query, from, to, page, limit } = context.query;
      const deleted = selectJobs(tx, caller, { deleted: true, query, dates: { from, to } });
      const deleter = sql<string | null>`(
        select actor_name from job_milestones where job_id = jobs.id and event = 'deleted' order by number desc limit 1
      )`;
      const rows = await deleted
        .select(['jobs.id', ...JOB_COLUMNS, 'jobs.status', 'jobs.deleted_at', 'vehicles.name as vehicle'])
        .select(deleter.as('deleted_by'))
        .orderBy('jobs.deleted_at', 'desc')
        .orderBy('jobs.id')
        .limit(limit)
        .offset((page - 1) * limit)
        .execute();
      const { total } = await deleted.select(countAll).executeTakeFirstOrThrow();
      const views = rows.map(({ vehicle, deleted_at, ...row }) => ({
        ...row,
        assign_to: canSeeField(caller, 'assign_to') ? vehicle : null,
        deleted_at: deleted_at?.toISOString() ?? '',
      }));
      return pageOf({ rows: views, total }, context);
    },
  }),
];
