import { z } from 'zod';
import type { Actor } from '../../platform/actor';
import { dateSchema } from '../../platform/http/date-schema';
import { defineRoute } from '../../platform/http/route';
import { idSchema } from '../../platform/ids';
import type { Services } from '../../platform/services';
import { userCaller } from '../credentials/user-caller';
import { resolveSelection } from '../jobs/selection/act-on-selection';
import { chooseJobs, surveyJobs } from './choose-jobs';
import { createPlan } from './create-plan';
import { optimisePlan, savePlans } from './edit-plan';
import {
  type DayJobs,
  dayJobsSchema,
  newPlanSchema,
  planEditsSchema,
  planSavingSchema,
  sendingSchema,
} from './input-schemas';
import { deletePlan, findPlan } from './plan-store';
import { planSchema, planSummarySchema, sentSchema, surveySchema } from './schemas';
import { sendPlan } from './send/send-plan';
import type { Plan } from './tables';
import { listPlans, viewPlan } from './view-plan';

export const PLANNING = {
  tag: 'Routes',
  internal: true,
  caller: userCaller,
  permission: 'routes.plan',
  feature: null,
} as const;

const params = z.object({ id: idSchema });
const reply = z.object({ data: planSchema });

interface Context {
  caller: Actor;
  services: Services;
}

const view = ({ caller, services }: Context, plan: Plan) =>
  services.inTenant(caller.organisation.id, (tx) => viewPlan(tx, caller, plan));

async function selectedIds(context: Context, { selection }: DayJobs): Promise<string[] | undefined> {
  return selection && (await resolveSelection(context, selection)).wanted;
}

export const planRoutes = [
  defineRoute({
    ...PLANNING,
    method: 'GET',
    url: '/route_plans',
    operationId: 'listRoutePlans',
    summary: "List a day's plans and their routes",
    query: z.object({ date: dateSchema }),
    reply: z.object({ data: z.array(planSummarySchema) }),
    handle: async ({ tx, caller, query }) => ({ data: await listPlans(tx, caller, query.date) }),
  }),

  defineRoute({
    ...PLANNING,
    method: 'POST',
    url: '/route_plans/survey',
    operationId: 'surveyRouteJobs',
    summary: 'Sum up the jobs that a plan would take',
    body: z.object({ data: dayJobsSchema }),
    reply: z.object({ data: surveySchema }),
    async respond({ caller, services, body: { data } }) {
      const choice = { date: data.date, ids: await selectedIds({ caller, services }, data) };
      const rows = await services.inTenant(caller.organisation.id, (tx) => chooseJobs(tx, caller, choice));
      return { data: surveyJobs(caller, data.date, rows) };
    },
  }),

  defineRoute({
    ...PLANNING,
    method: 'POST',
    url: '/route_plans',
    operationId: 'createRoutePlan',
    summary: "Plan a driver's route or a fleet's. The planning runs on in the queue",
    body: z.object({ data: newPlanSchema }),
    status: 201,
    reply,
    async respond({ caller, services, body: { data } }) {
      const request = { ...data, jobIds: await selectedIds({ caller, services }, data) };
      const plan = await services.inTenant(caller.organisation.id, (tx) => createPlan(tx, caller, request));
      return { data: await view({ caller, services }, plan) };
    },
  }),

  defineRoute({
    ...PLANNING,
    method: 'GET',
    url: '/route_plans/:id',
    operationId: 'getRoutePlan',
    summary: 'Read a plan, and what has become of its jobs since',
    params,
    reply,
    handle: async ({ tx, caller, params: { id } }) => ({
      data: await viewPlan(tx, caller, await findPlan(tx, caller, id)),
    }),
  }),

  defineRoute({
    ...PLANNING,
    method: 'PUT',
    url: '/route_plans/:id',
    operationId: 'saveRoutePlan',
    summary: 'Save edits to a plan. No job changes until it is sent',
    params,
    body: planSavingSchema,
    reply: reply.extend({ along_with: planSchema.optional() }),
    async respond({ caller, services, params: { id }, body: { data, along_with } }) {
      const changes = [{ ...data, id }, ...(along_with ? [along_with] : [])];
      const [plan, other] = await savePlans(services, caller, changes);
      return {
        data: await view({ caller, services }, plan as Plan),
        along_with: other && (await view({ caller, services }, other)),
      };
    },
  }),

  defineRoute({
    ...PLANNING,
    method: 'POST',
    url: '/route_plans/:id/optimise',
    operationId: 'optimiseRoutePlan',
    summary: 'Save any edits, and optimise again with the jobs as they are now',
    params,
    body: z.object({ data: planEditsSchema }),
    status: 202,
    reply,
    handle: async ({ tx, caller, params: { id }, body }) => ({
      data: await viewPlan(tx, caller, await optimisePlan(tx, caller, id, body.data)),
    }),
  }),

  defineRoute({
    ...PLANNING,
    method: 'POST',
    url: '/route_plans/:id/send',
    operationId: 'sendRoutePlan',
    summary: "Write the routes' order and ETAs to their jobs, and list the jobs that have changed meanwhile",
    params,
    body: z.object({ data: sendingSchema }),
    reply: z.object({ data: sentSchema }),
    async respond({ caller, services, params: { id }, body }) {
      const { plan, ...outcome } = await sendPlan(services, caller, id, body.data);
      return { data: { ...outcome, plan: await view({ caller, services }, plan) } };
    },
  }),

  defineRoute({
    ...PLANNING,
    method: 'DELETE',
    url: '/route_plans/:id',
    operationId: 'deleteRoutePlan',
    summary: 'Delete a plan. Its jobs keep their drivers and order',
    params,
    handle: ({ tx, caller, params: { id } }) => deletePlan(tx, caller, id),
  }),
];
