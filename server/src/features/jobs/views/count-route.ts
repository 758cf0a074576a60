import { daysBetween } from '@kerbside/domain/dates/calendar-date';
import { MAX_COUNTED_DAYS } from '@kerbside/domain/job-views/desk-limits';
import { sql } from 'kysely';
import { z } from 'zod';
import { dateSchema } from '../../../platform/http/date-schema';
import { pageQuerySchema } from '../../../platform/http/paging';
import { defineRoute } from '../../../platform/http/route';
import { message } from '../../../platform/messages';
import { userCaller } from '../../credentials/user-caller';
import { canSeeField } from '../job-access';
import { jobQuerySchema } from './filter-schema';
import { selectJobs } from './job-filter';
import { groupColumns, groupingSchema } from './tally-jobs';

const querySchema = jobQuerySchema
  .pick({ type: true, status: true })
  .extend({
    ...pageQuerySchema.shape,
    from: dateSchema,
    to: dateSchema,
    group_by: groupingSchema.exclude(['date']).default('vehicle'),
    only_assigned: z.enum(['true', 'false']).optional().describe('Leaves out the jobs with no vehicle'),
  })
  .refine(({ from, to }) => from <= to, { path: ['to'], error: () => message('desk.backwardRange') })
  .refine(({ from, to }) => !(daysBetween(from, to) >= MAX_COUNTED_DAYS), {
    path: ['to'],
    error: () => message('desk.longRange', { limit: MAX_COUNTED_DAYS }),
  });

export const countRoute = defineRoute({
  method: 'GET',
  url: '/jobs/count',
  operationId: 'countJobs',
  summary: 'Count the jobs of each date by vehicle, group or contractor group',
  tag: 'Jobs',
  caller: userCaller,
  permission: 'jobs.view',
  feature: null,
  query: querySchema,
  reply: z.object({
    data: z
      .record(z.string(), z.record(z.string(), z.number().int()))
      .describe('By date, then by name. The empty name counts the jobs that have none'),
    total_count: z.number().int().describe('The pairs of date and name on all pages'),
  }),
  async handle(context) {
    const { tx, caller } = context;
    const { from, to, group_by, only_assigned, page, limit, ...filter } = context.query;
    const counts = selectJobs(tx, caller, { ...filter, dates: { from, to } })
      .select(['jobs.date', groupColumns(context, group_by).name, sql<number>`count(*)`.as('jobs')])
      .$if(only_assigned === 'true' && canSeeField(caller, 'assign_to'), (jobs) =>
        jobs.where('jobs.vehicle_id', 'is not', null),
      )
      .groupBy(['jobs.date', 'tally_name'])
      .as('counts');

    const rows = await tx.db
      .selectFrom(counts)
      .selectAll()
      .orderBy('date')
      .orderBy(sql`lower(tally_name) collate "C"`)
      .limit(limit)
      .offset((page - 1) * limit)
      .execute();
    const { total } = await tx.db
      .selectFrom(counts)
      .select(sql<number>`count(*)`.as('total'))
      .executeTakeFirstOrThrow();

    const data: Record<string, Record<string, number>> = {};
    for (const { date, tally_name, jobs } of rows) data[date] = { ...data[date], [tally_name ?? '']: jobs };
    return { data, total_count: total };
  },
});
