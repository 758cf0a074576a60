import { isOutcome, isReleased } from '@kerbside/domain/jobs/job-status';
import type { PlanRoute, SendMode } from '@kerbside/domain/routing/plan';
import type { Actor } from '../../../platform/actor';
import { anyOf } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { ApiError, invalidField } from '../../../platform/errors';
import { message } from '../../../platform/messages';
import type { Services } from '../../../platform/services';
import { findAssignableVehicle } from '../../jobs/changes/references';
import { readRoutingSettings } from '../../routing-settings/read-routing-settings';
import { routeHasStarted } from '../check-plan';
import type { Sending } from '../input-schemas';
import { timeUntimedRoutes } from '../load-travel';
import { objection, raiseObjections } from '../objections';
import { changeOf, jobsById, type PlanningRow, readStanding, selectPlanningRows } from '../plan-jobs';
import { lockSeenPlan, storePlan } from '../plan-store';
import { plannedIds } from '../revise-plan';
import type { Plan } from '../tables';
import { writeExceptions } from './job-exceptions';
import { writePickUps } from './pick-up-places';
import { placeRoute } from './place-route';
import { type Place, writePlaces } from './write-places';

type Request = Omit<Sending, 'version'>;

function chooseRoutes({ routes }: Plan, started: Set<string>, ids: string[] | undefined): PlanRoute[] {
  if (ids?.some((id) => !routes.some(({ vehicle_id }) => vehicle_id === id)))
    throw invalidField('vehicle_ids', 'not_found', message('routing.unknownVehicle'));
  const asked = routes.filter(({ vehicle_id }) => ids?.includes(vehicle_id) ?? true);
  const chosen = asked.filter(({ vehicle_id }) => !started.has(vehicle_id));
  if (chosen.length < asked.length && (ids || !chosen.some(({ stops }) => stops.length > 0)))
    throw routeHasStarted();
  return chosen;
}

/** The jobs that are on none of the routes lose their place in those vehicles' rounds, and in a fleet their driver. */
function leaveBehind(plan: Plan, routes: PlanRoute[]): Place[] {
  const [planned, sent, removed] = [
    plannedIds(plan.routes),
    new Set(plan.sent_job_ids),
    new Set(plan.removed_job_ids),
  ];
  const [all, chosen] = [plan.routes, routes].map(
    (some) => new Set(some.map(({ vehicle_id }) => vehicle_id)),
  );
  const keepsDriver = plan.kind === 'single' || plan.settings.retain_assignments;
  return plan.jobs.flatMap((seen): Place[] => {
    const { id, vehicle_id } = seen;
    const isOfRoute = vehicle_id !== null && all?.has(vehicle_id);
    const isConcerned = isOfRoute
      ? chosen?.has(vehicle_id) && (sent.has(id) || !removed.has(id))
      : sent.has(id);
    if (planned.has(id) || !isConcerned) return [];
    return [{ seen, vehicle_id: keepsDriver ? vehicle_id : null, job_sequence: null, eta_time: null }];
  });
}

function readNumberedJobs(
  tx: TenantTransaction,
  actor: Actor,
  date: string,
  routes: PlanRoute[],
): Promise<PlanningRow[]> {
  return selectPlanningRows(tx, actor)
    .where('date', '=', date)
    .where('vehicle_id', '=', anyOf(routes.map(({ vehicle_id }) => vehicle_id)))
    .where('job_sequence', 'is not', null)
    .execute();
}

function objectionsTo(plan: Plan, routes: PlanRoute[], places: Place[]) {
  const sent = new Set(plan.sent_job_ids);
  const taken = places.filter(({ seen, vehicle_id }) => seen.vehicle_id && seen.vehicle_id !== vehicle_id);
  return [
    ...objection('unplanned', plan.unplanned.length),
    ...objection('reassigned', taken.filter(({ seen }) => !sent.has(seen.id)).length),
    ...objection('broken_rules', routes.filter(({ times }) => times?.problems.length).length),
  ];
}

/** The jobs that will stay off the phones, though their routes are released. */
function countUnreleased(mode: SendMode, places: Place[], rows: Map<string, PlanningRow>): number {
  if (mode !== 'release') return 0;
  return places.filter(({ seen, release }) => {
    const row = rows.get(seen.id);
    return row && !release && !isReleased(row.status);
  }).length;
}

/** Writes a locked plan's timed routes to the jobs table, and stores the plan as sent. */
export async function sendRoutes(tx: TenantTransaction, actor: Actor, plan: Plan, request: Request) {
  const { mode, vehicle_ids, force } = request;
  const { rows, started } = await readStanding(tx, actor, plan);
  const routes = chooseRoutes(plan, started, vehicle_ids);
  const driven = routes.filter(({ stops }) => stops.length > 0);
  if (mode !== 'without_driver')
    for (const { vehicle_id } of driven) await findAssignableVehicle(tx, actor, vehicle_id);

  const left = leaveBehind(plan, routes);
  const ours = new Set([...plannedIds(plan.routes), ...left.map(({ seen }) => seen.id)]);
  const others = (await readNumberedJobs(tx, actor, plan.date, driven)).filter(
    ({ id, status }) => !ours.has(id) || isOutcome(status),
  );
  const sending = {
    ...{ actor, mode, rows, jobs: jobsById(plan), routeNames: new Set(plan.routes.map(({ name }) => name)) },
    adjustmentMinutes: (await readRoutingSettings(tx)).eta_adjustment_minutes,
  };
  const placed = driven.map((route) =>
    placeRoute(
      route,
      others.filter(({ vehicle_id }) => vehicle_id === route.vehicle_id),
      sending,
    ),
  );
  const own = placed.flatMap((each) => each.own);
  if (!force)
    raiseObjections([
      ...objectionsTo(plan, routes, [...own, ...left]),
      ...objection('unreleased', countUnreleased(mode, own, rows)),
    ]);

  const places = [...own, ...left, ...placed.flatMap((each) => each.shifted)];
  const refused = await writePlaces(tx, actor, plan.date, places);
  const written = new Map(places.map((place) => [place.seen.id, place]));
  for (const { job_id } of refused) written.delete(job_id);
  const writtenIds = [...written.keys()].filter((id) => ours.has(id));
  await writePickUps(tx, driven, writtenIds);
  const done = own.filter(({ seen }) => written.has(seen.id));
  const stored = await storePlan(tx, actor.name, {
    ...plan,
    jobs: plan.jobs.map((job) => {
      const { vehicle_id, job_sequence } = written.get(job.id) ?? job;
      return { ...job, vehicle_id, job_sequence };
    }),
    routes: plan.routes.map((route) =>
      routes.includes(route)
        ? { ...route, sent: route.stops.length > 0 ? mode : null, is_edited: false }
        : route,
    ),
    sent_job_ids: [...plan.sent_job_ids.filter((id) => !written.has(id)), ...done.map(({ seen }) => seen.id)],
  });
  const unchanged = plan.jobs.filter((job) => !changeOf(job, rows.get(job.id), plan.date, actor));
  await writeExceptions(tx, stored, {
    written: new Set(writtenIds),
    unchanged: new Set(unchanged.map(({ id }) => id)),
  });
  return {
    plan: stored,
    done_count: done.length,
    unreleased_count: countUnreleased(mode, done, rows),
    refused,
  };
}

export async function sendPlan(
  services: Services,
  actor: Actor,
  id: string,
  { version, ...request }: Sending,
) {
  const organisationId = actor.organisation.id;
  const seen = await services.inTenant(organisationId, (tx) => lockSeenPlan(tx, actor, id, version));
  if (plannedIds(seen.routes).size === 0 && seen.sent_job_ids.length === 0)
    throw new ApiError('invalid_data', message('routing.nothingToSend'));
  // Routes are untimed only after a run that was cancelled or failed.
  const plan = await timeUntimedRoutes(services, organisationId, seen);
  return services.inTenant(organisationId, async (tx) => {
    await lockSeenPlan(tx, actor, id, version);
    return sendRoutes(tx, actor, plan, request);
  });
}
