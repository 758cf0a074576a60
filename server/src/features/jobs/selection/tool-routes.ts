import { MAX_JOBS_PER_BATCH } from '@kerbside/domain/jobs/job-limits';
import { z } from 'zod';
import { ApiError } from '../../../platform/errors';
import { dateSchema } from '../../../platform/http/date-schema';
import { defineRoute } from '../../../platform/http/route';
import { idSchema, newId } from '../../../platform/ids';
import { message } from '../../../platform/messages';
import { userCaller } from '../../credentials/user-caller';
import { arrangeJobs } from '../arrange-jobs';
import { jobHooks } from '../changes/job-hooks';
import { jobFilterSchema, selectJobs } from '../views/job-filter';
import { describeRefusals, outcomeSchema, resolveSelection, selectionSchema } from './act-on-selection';

const common = { method: 'POST', tag: 'Jobs', internal: true, caller: userCaller, feature: null } as const;

const roundSchema = z.object({
  vehicle_id: idSchema,
  jobs: z
    .array(z.object({ id: idSchema, seen_vehicle_id: idSchema }))
    .max(MAX_JOBS_PER_BATCH)
    .describe('Its unfinished jobs in their new order, each with the vehicle that had it'),
});

const hasRepeats = (ids: string[]) => new Set(ids).size < ids.length;

export const toolRoutes = [
  defineRoute({
    ...common,
    url: '/jobs/selected',
    operationId: 'listSelectedJobs',
    summary: 'List the ids that a selection means now',
    permission: 'jobs.view',
    body: z.object({ data: selectionSchema }),
    reply: z.object({ data: z.array(z.string()) }),
    respond: async (context) => ({ data: (await resolveSelection(context, context.body.data)).wanted }),
  }),

  defineRoute({
    ...common,
    url: '/jobs/look_up',
    operationId: 'lookUpJobNumbers',
    summary: 'Count the jobs that have any of 500 D.O. numbers, and list the numbers that none has',
    permission: 'jobs.view',
    body: z.object({
      data: jobFilterSchema.pick({ do_numbers: true, dates: true, type: true }),
    }),
    reply: z.object({ data: z.object({ job_count: z.number().int(), unknown: z.array(z.string()) }) }),
    async handle({ tx, caller, body: { data: filter } }) {
      const numbers = [...new Set(filter.do_numbers)].filter(Boolean);
      if (numbers.length === 0) throw new ApiError('invalid_data', message('jobs.noSearchValues'));
      const found = await selectJobs(tx, caller, filter)
        .select(({ fn }) => ['jobs.do_number', fn.countAll<number>().as('jobs')])
        .groupBy('jobs.do_number')
        .execute();
      const known = new Set(found.map(({ do_number }) => do_number));
      return {
        data: {
          job_count: found.reduce((total, { jobs }) => total + jobs, 0),
          unknown: numbers.filter((number) => !known.has(number)),
        },
      };
    },
  }),

  defineRoute({
    ...common,
    url: '/jobs/arrange',
    operationId: 'arrangeJobs',
    summary: "Transfer up to 500 of a day's jobs between two vehicles, and set their order",
    permission: 'jobs.assign',
    body: z.object({
      data: z.object({
        date: dateSchema,
        rounds: z.array(roundSchema).min(1).max(2),
        force: z.boolean().optional().describe("Overrules time windows, and a vehicle's capacity and groups"),
      }),
    }),
    reply: outcomeSchema,
    async respond({ services, caller, body: { data } }) {
      const ids = data.rounds.flatMap(({ jobs }) => jobs.map(({ id }) => id));
      if (hasRepeats(data.rounds.map((round) => round.vehicle_id)))
        throw new ApiError('invalid_data', message('jobs.sameVehicle'));
      if (hasRepeats(ids)) throw new ApiError('invalid_data', message('jobs.repeatedJob'));

      const actionId = newId();
      const foreseen = data.force ? [] : await jobHooks.checkArrangement?.(services, caller, data);
      const refused = await services.inTenant(caller.organisation.id, async (tx) =>
        describeRefusals(tx, caller, ids, await arrangeJobs(tx, { ...caller, actionId }, data, foreseen)),
      );
      return { data: { done_count: ids.length - refused.length, refused, action_id: actionId } };
    },
  }),
];
