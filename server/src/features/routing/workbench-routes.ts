import { z } from 'zod';
import { defineRoute } from '../../platform/http/route';
import { idSchema } from '../../platform/ids';
import { lookUpJobs } from './choose-jobs';
import { jobIdsSchema, lookUpNumbersSchema, stopsSchema, vehicleIdsSchema } from './input-schemas';
import { readLine, readTravel } from './plan-roads';
import { PLANNING } from './plan-routes';
import { findPlan } from './plan-store';
import { stopRun } from './run/start-run';
import { lineSchema, lookUpSchema, progressSchema, travelSchema } from './schemas';
import { readProgress } from './view-plan';

const common = { ...PLANNING, method: 'POST', params: z.object({ id: idSchema }) } as const;

export const workbenchRoutes = [
  defineRoute({
    ...common,
    method: 'GET',
    url: '/route_plans/:id/progress',
    operationId: 'getRoutePlanProgress',
    summary: 'Read how far the planning has got, and its best routes so far',
    reply: z.object({ data: progressSchema }),
    handle: async ({ tx, caller, params: { id } }) => ({ data: await readProgress(tx, caller, id) }),
  }),

  defineRoute({
    ...common,
    url: '/route_plans/:id/stop',
    operationId: 'stopRoutePlan',
    summary: 'Stop the planning early',
    body: z.object({
      data: z.object({ keep: z.boolean().describe('Whether to take the best routes so far') }),
    }),
    handle: ({ tx, caller, params: { id }, body }) => stopRun(tx, caller, id, body.data.keep),
  }),

  defineRoute({
    ...common,
    url: '/route_plans/:id/look_up',
    operationId: 'lookUpRouteJobs',
    summary: 'Find unassigned jobs to add, by up to 10 D.O. numbers',
    body: z.object({ data: z.object({ do_numbers: lookUpNumbersSchema }) }),
    reply: z.object({ data: lookUpSchema }),
    handle: async ({ tx, caller, params: { id }, body }) => ({
      data: await lookUpJobs(tx, caller, await findPlan(tx, caller, id), body.data.do_numbers),
    }),
  }),

  defineRoute({
    ...common,
    url: '/route_plans/:id/travel',
    operationId: 'getRoutePlanTravel',
    summary: "Get the seconds and metres between a plan's places, packed as text",
    body: z.object({
      data: z.object({
        vehicle_ids: vehicleIdsSchema.optional().describe('Only these routes and their saved stops'),
        job_ids: jobIdsSchema.optional().describe('These jobs too, in the plan or not'),
      }),
    }),
    reply: z.object({ data: travelSchema }),
    respond: async ({ services, caller, params: { id }, body }) => ({
      data: await readTravel(services, caller, id, body.data),
    }),
  }),

  defineRoute({
    ...common,
    url: '/route_plans/:id/line',
    operationId: 'getRouteLine',
    summary: "Get the roads of each of a route's legs",
    body: z.object({
      data: z.object({
        vehicle_id: idSchema,
        stops: stopsSchema.optional().describe('In place of the saved ones'),
      }),
    }),
    reply: z.object({ data: lineSchema }),
    respond: async ({ services, caller, params: { id }, body }) => ({
      data: await readLine(services, caller, id, body.data),
    }),
  }),
];
