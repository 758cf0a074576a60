import { ACTION_FLAGS } from '@kerbside/domain/driver/driver-actions';
import { PROOF_WARNINGS } from '@kerbside/domain/driver/proof-warnings';
import { type SqlBool, sql } from 'kysely';
import { z } from 'zod';
import { dateSchema } from '../../../platform/http/date-schema';
import { pageOf, pageQuerySchema, pageSchema } from '../../../platform/http/paging';
import { defineRoute } from '../../../platform/http/route';
import { userCaller } from '../../credentials/user-caller';
import { inScope } from '../../jobs/job-access';
import { jobFilterSchema } from '../../jobs/views/job-filter';
import { vehicleInScope } from '../../vehicles/vehicle-access';

const text = z.string().nullable();

const entrySchema = z
  .object({
    id: z.string(),
    happened_at: z.string(),
    vehicle_name: z.string(),
    kind: text.describe('Null when it could not be made out'),
    flag: z.enum(ACTION_FLAGS).nullable(),
    warnings: z.array(z.enum(PROOF_WARNINGS)),
    job_id: text,
    do_number: text,
    job_date: text,
    content: text.describe('A flagged action as it was sent, for staff who reach every job'),
  })
  .meta({ id: 'DriverLogEntry' });

export const driverLogRoute = defineRoute({
  method: 'GET',
  url: '/logs/drivers',
  operationId: 'listDriverLog',
  summary: "List drivers' check-ins, hand-overs, undos, ends of day and all that was flagged, newest first",
  tag: 'Driver',
  internal: true,
  caller: userCaller,
  permission: 'vehicles.view',
  feature: null,
  query: pageQuerySchema.extend({
    query: jobFilterSchema.shape.query,
    from: dateSchema.optional().describe("By the job's date, or else the day on which it happened"),
    to: dateSchema.optional(),
  }),
  reply: pageSchema(entrySchema),
  async handle(context) {
    const { tx, caller } = context;
    const { query, from, to, page, limit } = context.query;
    const day = sql`coalesce(jobs.date, (happened_at at time zone ${caller.organisation.timeZone})::date)`;
    const searched = sql`concat_ws(e'\n', jobs.do_number, vehicles.name)`;
    const entries = tx.db
      .selectFrom('driver_actions as entry')
      .innerJoin('vehicles', 'vehicles.id', 'entry.vehicle_id')
      .leftJoin('jobs', 'jobs.id', 'entry.job_id')
      .where(sql<SqlBool>`is_logged`)
      .where(vehicleInScope(caller))
      .where(sql<SqlBool>`(jobs.id is null or ${inScope(caller)})`)
      .$if(Boolean(from), (all) => all.where(sql<SqlBool>`${day} >= ${from}`))
      .$if(Boolean(to), (all) => all.where(sql<SqlBool>`${day} <= ${to}`))
      .$if(Boolean(query), (all) => all.where(sql<SqlBool>`strpos(lower(${searched}), lower(${query})) > 0`));

    const rows = await entries
      .select([
        'entry.id',
        'happened_at',
        'vehicles.name as vehicle_name',
        'kind',
        'flag',
        'warnings',
        'content',
      ])
      .select(['jobs.id as job_id', 'do_number', 'jobs.date as job_date'])
      .orderBy('happened_at', 'desc')
      .orderBy('entry.id')
      .limit(limit)
      .offset((page - 1) * limit)
      .execute();
    const { total } = await entries.select(sql<number>`count(*)`.as('total')).executeTakeFirstOrThrow();
    // Nothing says whose job an unreadable action speaks of.
    const reachesAll = caller.scope.groupIds === null && caller.scope.contractorGroupIds === null;
    const views = rows.map((row) => ({
      ...row,
      happened_at: row.happened_at.toISOString(),
      content: reachesAll ? row.content : null,
    }));
    return pageOf({ rows: views, total }, context);
  },
});
