import { visitOf } from '@kerbside/domain/routing/plan';
import { sql } from 'kysely';
import { z } from 'zod';
import type { Actor } from '../../../platform/actor';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { dateSchema } from '../../../platform/http/date-schema';
import { pageOf, pageQuerySchema, pageSchema } from '../../../platform/http/paging';
import { defineRoute } from '../../../platform/http/route';
import { readRoutingSettings } from '../../routing-settings/read-routing-settings';
import { nameSchema } from '../input-schemas';
import { jobsById } from '../plan-jobs';
import { PLANNING } from '../plan-routes';
import { PLAN_COLUMNS, reachedPlans } from '../plan-store';
import { etaOf } from '../send/place-route';
import type { Plan } from '../tables';
import { viewPlan } from '../view-plan';
import { planByName } from './plan-by-name';
import { planRequestSchema, publicPlanSchema } from './schemas';

const STATUSES = { draft: 'draft', planning: 'in_progress', planned: 'completed', failed: 'failed' } as const;

async function viewPublicPlan(tx: TenantTransaction, actor: Actor, stored: Plan) {
  const plan = await viewPlan(tx, actor, stored);
  const { eta_adjustment_minutes } = await readRoutingSettings(tx);
  const jobs = jobsById(plan);
  const named = <Entry extends { job_id: string }>(entry: Entry) => ({
    ...entry,
    do_number: jobs.get(entry.job_id)?.do_number ?? '',
  });
  const routes = plan.routes.filter(({ stops }) => stops.length > 0);
  return {
    ...plan,
    status: STATUSES[plan.status],
    routes: routes.map(({ name, vehicle_name, sent, stops, times }) => ({
      ...{ name, vehicle: vehicle_name, sent },
      planned_time: times && Math.round((times.end_seconds - times.start_seconds) / 60),
      planned_distance: times && times.distance_meters / 1000,
      stops: stops.map((stop, index) => {
        const [job, stopTimes] = [jobs.get(stop.job_id), times?.stops[index]];
        return {
          ...named(stop),
          address: job ? visitOf(job, stop).address : '',
          is_pick_up: stop.pickup === true,
          eta_time: stopTimes ? etaOf(stopTimes, eta_adjustment_minutes) : null,
        };
      }),
    })),
    unplanned_jobs: plan.status === 'planning' ? [] : plan.unplanned.map(named),
    changed_jobs: plan.job_changes.map(named),
  };
}

export const dnRoutes = [
  defineRoute({
    ...PLANNING,
    internal: false,
    method: 'POST',
    url: '/dn/routes/plan',
    operationId: 'planRoutesByName',
    summary: 'Plan routes for some jobs and vehicles. The planning runs on',
    body: z.object({ data: planRequestSchema }),
    reply: z.object({ data: publicPlanSchema }),
    async respond({ services, caller, body }) {
      const plan = await planByName(services, caller, body.data);
      return {
        data: await services.inTenant(caller.organisation.id, (tx) => viewPublicPlan(tx, caller, plan)),
      };
    },
  }),

  defineRoute({
    ...PLANNING,
    internal: false,
    method: 'GET',
    url: '/dn/routes',
    operationId: 'listRoutesByName',
    summary: "List a day's planned routes",
    query: pageQuerySchema.extend({ date: dateSchema, name: nameSchema.optional() }),
    reply: pageSchema(publicPlanSchema),
    async handle(context) {
      const { tx, caller, query } = context;
      const matching = reachedPlans(tx, caller)
        .where('date', '=', query.date)
        .$if(Boolean(query.name), (plans) => plans.where(sql<boolean>`lower(name) = lower(${query.name})`));
      const page = matching.select(PLAN_COLUMNS).orderBy('id').limit(query.limit);
      const rows = [];
      for (const plan of await page.offset((query.page - 1) * query.limit).execute())
        rows.push(await viewPublicPlan(tx, caller, plan));
      const { total } = await matching.select(sql<number>`count(*)`.as('total')).executeTakeFirstOrThrow();
      return pageOf({ rows, total }, context);
    },
  }),
];
