import { CHECK_LIMITS } from '@kerbside/domain/vehicle-checks/checklist';
import { sql } from 'kysely';
import { z } from 'zod';
import { notFound } from '../../../platform/errors';
import { pageOf, pageQuerySchema, pageSchema } from '../../../platform/http/paging';
import { defineRoute } from '../../../platform/http/route';
import { optionalTextSchema } from '../../organisation/text-schemas';
import { managing, params, reading } from '../route-kinds';
import { countChecks, matching, NEWEST_FIRST, openChecks, selectChecks, viewCheck } from './find-checks';
import { readDetails } from './read-details';
import { readFlags, readOverview } from './read-overview';
import { reviewChecks } from './review-checks';
import {
  checkDetailSchema,
  checkFilterSchema,
  checkSchema,
  checkSelectionSchema,
  checkSortSchema,
  flagSchema,
  overviewSchema,
} from './schemas';

export const submissionRoutes = [
  defineRoute({
    ...reading,
    method: 'GET',
    url: '/vehicle_checks',
    operationId: 'listVehicleChecks',
    summary: 'List submitted checks',
    query: pageQuerySchema.extend({ ...checkFilterSchema.shape, sort: checkSortSchema }),
    reply: pageSchema(checkSchema),
    async handle(context) {
      const { sort, page, limit } = context.query;
      const checks = await openChecks(context.tx, context.caller);
      const found = matching(checks, context.query);
      const rows = await selectChecks(checks, found)
        .$if(!sort, (query) => query.orderBy('is_flagging', 'desc'))
        .orderBy(sort === 'submitted_at' ? sql`checks.submitted_at, checks.id` : NEWEST_FIRST)
        .limit(limit)
        .offset((page - 1) * limit)
        .execute();
      return pageOf({ rows: rows.map(viewCheck), total: await countChecks(found) }, context);
    },
  }),

  defineRoute({
    ...reading,
    method: 'GET',
    url: '/vehicle_checks/overview',
    operationId: 'getVehicleCheckOverview',
    summary: 'See what waits for review, and who has not checked today',
    reply: z.object({ data: overviewSchema }),
    handle: async ({ tx, caller }) => ({ data: await readOverview(tx, caller) }),
  }),

  defineRoute({
    ...reading,
    method: 'GET',
    url: '/vehicle_checks/flags',
    operationId: 'listVehicleCheckFlags',
    summary: 'List the vehicles that a failed check flags',
    permission: 'vehicles.view',
    feature: null,
    reply: z.object({ data: z.array(flagSchema) }),
    handle: async ({ tx, caller }) => ({ data: await readFlags(tx, caller) }),
  }),

  defineRoute({
    ...reading,
    method: 'GET',
    url: '/vehicle_checks/:id',
    operationId: 'getVehicleCheck',
    summary: 'Read a check, with its checklist as it was when filled in',
    params,
    reply: z.object({ data: checkDetailSchema }),
    async handle(context) {
      const [data] = await readDetails(context, [context.params.id]);
      if (!data) throw notFound();
      return { data };
    },
  }),

  defineRoute({
    ...managing,
    method: 'POST',
    url: '/vehicle_checks/review',
    operationId: 'reviewVehicleChecks',
    summary: 'Mark checks as reviewed by the caller',
    body: z.object({
      data: checkSelectionSchema.extend({ note: optionalTextSchema(CHECK_LIMITS.textLength).optional() }),
    }),
    reply: z.object({ data: z.object({ reviewed_count: z.int() }) }),
    handle: async ({ tx, caller, body }) => ({
      data: { reviewed_count: await reviewChecks(tx, caller, body.data) },
    }),
  }),
];
