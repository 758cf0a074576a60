import { z } from 'zod';
import type { Feature } from '../../platform/feature';
import { pageOf, pageSchema } from '../../platform/http/paging';
import { defineRoute } from '../../platform/http/route';
import { idSchema } from '../../platform/ids';
import { userCaller } from '../credentials/user-caller';
import { jobInputSchema } from '../jobs/schemas';
import { refusedSchema } from '../jobs/selection/act-on-selection';
import { addScheduleJobs } from './add-schedule-jobs';
import { searchSchedules, viewSchedule } from './find-schedules';
import { searchRuns } from './run-log';
import { runScheduleNow } from './run-schedules';
import { createSchedule, deleteSchedule, updateSchedule } from './save-schedule';
import { listScheduleJobs, removeScheduleJob, updateScheduleJob, viewScheduleJob } from './schedule-jobs';
import {
  additionSchema,
  jobIdsSchema,
  listedJobSchema,
  newScheduleSchema,
  runSchema,
  runSearchSchema,
  scheduleChangeSchema,
  scheduleDetailSchema,
  scheduleJobSchema,
  scheduleSchema,
  scheduleSearchSchema,
} from './schemas';

const common = { tag: 'Recurring schedules', caller: userCaller, feature: null } as const;
const reading = { ...common, method: 'GET', permission: 'schedules.view' } as const;
const managing = { ...common, permission: 'schedules.manage' } as const;
const params = z.object({ id: idSchema });
const reply = z.object({ data: scheduleDetailSchema });
const jobReply = z.object({ data: scheduleJobSchema });

const routes = [
  defineRoute({
    ...reading,
    url: '/schedules',
    operationId: 'listSchedules',
    summary: 'List or search recurring schedules',
    query: scheduleSearchSchema,
    reply: pageSchema(scheduleSchema),
    handle: async (context) =>
      pageOf(await searchSchedules(context.tx, context.caller, context.query), context),
  }),

  defineRoute({
    ...managing,
    method: 'POST',
    url: '/schedules',
    operationId: 'createSchedule',
    summary: 'Add a schedule, and copy jobs into it',
    body: z.object({ data: newScheduleSchema }),
    status: 201,
    reply: reply.extend({ refused: refusedSchema }),
    async handle({ tx, caller, body: { data } }) {
      const { id, refused } = await createSchedule(tx, caller, data);
      return { data: await viewSchedule(tx, caller, id), refused };
    },
  }),

  defineRoute({
    ...reading,
    url: '/schedules/:id',
    operationId: 'getSchedule',
    summary: 'Read a schedule',
    params,
    reply,
    handle: async ({ tx, caller, params: { id } }) => ({ data: await viewSchedule(tx, caller, id) }),
  }),

  defineRoute({
    ...managing,
    method: 'PUT',
    url: '/schedules/:id',
    operationId: 'updateSchedule',
    summary: 'Change the fields sent; a rule is replaced whole',
    params,
    body: z.object({ data: scheduleChangeSchema }),
    reply,
    async handle({ tx, caller, params: { id }, body: { data } }) {
      await updateSchedule(tx, caller, id, data);
      return { data: await viewSchedule(tx, caller, id) };
    },
  }),

  defineRoute({
    ...managing,
    method: 'DELETE',
    url: '/schedules/:id',
    operationId: 'deleteSchedule',
    summary: 'Delete a schedule; its log and the jobs that it made stay',
    params,
    handle: ({ tx, caller, params: { id } }) => deleteSchedule(tx, caller, id),
  }),

  defineRoute({
    ...managing,
    method: 'POST',
    url: '/schedules/:id/run',
    operationId: 'runSchedule',
    summary: 'Make the jobs that are due, from today to the lead time, without waiting for midnight',
    params,
    reply: z.object({ data: z.object({ created_count: z.number().int(), refused: refusedSchema }) }),
    respond: async ({ services, caller, params: { id } }) => ({
      data: await runScheduleNow(services, caller, id),
    }),
  }),

  defineRoute({
    ...reading,
    url: '/schedules/:id/jobs',
    operationId: 'listScheduleJobs',
    summary: "List all of a schedule's jobs",
    params,
    reply: z.object({ data: z.array(listedJobSchema) }),
    handle: async ({ tx, caller, params: { id } }) => ({ data: await listScheduleJobs(tx, caller, id) }),
  }),

  defineRoute({
    ...managing,
    method: 'POST',
    url: '/schedules/:id/jobs',
    operationId: 'addScheduleJobs',
    summary: 'Copy up to 500 jobs into a schedule; one that is in any schedule already is refused',
    params,
    body: z.object({ data: z.object({ job_ids: jobIdsSchema }) }),
    reply: z.object({ data: additionSchema }),
    handle: async ({ tx, caller, params: { id }, body: { data } }) => ({
      data: await addScheduleJobs(tx, caller, id, data.job_ids),
    }),
  }),

  defineRoute({
    ...reading,
    url: '/schedule_jobs/:id',
    operationId: 'getScheduleJob',
    summary: "Read one of a schedule's jobs",
    params,
    reply: jobReply,
    handle: async ({ tx, caller, params: { id } }) => ({ data: await viewScheduleJob(tx, caller, id) }),
  }),

  defineRoute({
    ...managing,
    method: 'PUT',
    url: '/schedule_jobs/:id',
    operationId: 'updateScheduleJob',
    summary: 'Change the fields sent, for the dates still to be made; items are replaced whole',
    params,
    body: z.object({ data: jobInputSchema }),
    reply: jobReply,
    async handle({ tx, caller, params: { id }, body: { data } }) {
      await updateScheduleJob(tx, caller, id, data);
      return { data: await viewScheduleJob(tx, caller, id) };
    },
  }),

  defineRoute({
    ...managing,
    method: 'DELETE',
    url: '/schedule_jobs/:id',
    operationId: 'removeScheduleJob',
    summary: 'Take a job out of its schedule',
    params,
    handle: ({ tx, caller, params: { id } }) => removeScheduleJob(tx, caller, id),
  }),

  defineRoute({
    ...reading,
    url: '/schedule_runs',
    operationId: 'listScheduleRuns',
    summary: 'The log: what each schedule made for each date, newest first',
    query: runSearchSchema,
    reply: pageSchema(runSchema),
    handle: async (context) => pageOf(await searchRuns(context.tx, context.caller, context.query), context),
  }),
];

export const schedules: Feature = { routes };
