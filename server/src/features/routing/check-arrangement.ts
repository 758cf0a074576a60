import { isOutcome } from '@kerbside/domain/jobs/job-status';
import { isLocated, type PlanJob, type PlanRoute, stopsOfJob } from '@kerbside/domain/routing/plan';
import { transferErrorKey, worsenedProblems } from '@kerbside/domain/routing/route-problems';
import { createRouteTimer } from '@kerbside/domain/routing/time-routes';
import { createEvaluator } from '@kerbside/solver/evaluate';
import type { Actor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { FieldError } from '../../platform/errors';
import { domainText } from '../../platform/messages';
import type { Services } from '../../platform/services';
import { listDepots } from '../depots/find-depots';
import type { Arrangement } from '../jobs/arrange-jobs';
import { reachedVehicles } from '../vehicles/find-vehicles';
import { settingsFor } from './create-plan';
import { loadTravel } from './load-travel';
import { isPlannable, type PlanningRow, selectPlanningRows, toPlanJob } from './plan-jobs';
import { readSentRoutes } from './read-sent-routes';
import { setUpRoutes } from './set-up-routes';

/** The dispatcher waits for their travel times, which for this many can take a few seconds the first time. */
const MOST_JOBS = 200;

const place = ({ job_sequence }: PlanningRow) => job_sequence ?? Number.MAX_SAFE_INTEGER;

/** Each vehicle as its route was sent, or else as it usually works, which takes a depot. */
async function readRounds(tx: TenantTransaction, actor: Actor, { date, rounds }: Arrangement) {
  const ids = rounds.map(({ vehicle_id }) => vehicle_id);
  const sent = await readSentRoutes(tx, date);
  const settings = ids.map((id) => sent.get(id)?.settings).find(Boolean) ?? (await settingsFor(tx));
  const hasDepot = (await listDepots(tx)).length > 0;
  const active = reachedVehicles(tx, actor)
    .select('id')
    .where('id', '=', anyOf(ids))
    .where('disabled', '=', false);
  const routes: PlanRoute[] = [];
  for (const { id } of await active.execute()) {
    const setup = sent.get(id)?.setup;
    const blank = { kind: 'single' as const, name: id, settings, routes: [] };
    if (setup) routes.push({ ...setup, stops: [], times: null });
    else if (hasDepot) routes.push(...(await setUpRoutes(tx, actor, blank, [{ vehicle_id: id }])));
  }
  const seenOn = rounds.flatMap(({ jobs }) => jobs.map((job) => job.seen_vehicle_id));
  const rows = await selectPlanningRows(tx, actor)
    .where('date', '=', date)
    .where('vehicle_id', '=', anyOf([...new Set([...ids, ...seenOn])]))
    .execute();
  const driven = rows.filter((row) => isPlannable(row) || isOutcome(row.status));
  return { settings, routes, rows: driven.sort((a, b) => place(a) - place(b)) };
}

/** The time windows that a transfer between two rounds would miss, by the rule that plans go by. */
export async function checkArrangement(services: Services, actor: Actor, arrangement: Arrangement) {
  const organisationId = actor.organisation.id;
  const { settings, routes, rows } = await services.inTenant(organisationId, (tx) =>
    readRounds(tx, actor, arrangement),
  );
  const jobs = rows.map((row) => toPlanJob(row, actor)).filter(isLocated);
  if (routes.length === 0 || jobs.length === 0 || jobs.length > MOST_JOBS) return [];
  const content = { settings, routes, jobs };
  const time = createRouteTimer(
    createEvaluator,
    content,
    await loadTravel(services, organisationId, content),
  );
  const byId = new Map<string, PlanJob>(jobs.map((job) => [job.id, job]));

  return routes.flatMap(({ vehicle_id, vehicle_name }) => {
    const problemsOf = (round: { id: string }[]) => {
      const stops = round.flatMap(({ id }) => byId.get(id) ?? []).flatMap(stopsOfJob);
      return time(vehicle_id, stops)?.problems ?? [];
    };
    const before = rows.filter((row) => row.vehicle_id === vehicle_id);
    const wanted = arrangement.rounds.find((round) => round.vehicle_id === vehicle_id)?.jobs ?? [];
    const after = [...before.filter(({ status }) => isOutcome(status)), ...wanted];
    return worsenedProblems(problemsOf(before), problemsOf(after))
      .filter((kind) => kind === 'job_window' || kind === 'route_window')
      .map(
        (kind): FieldError => ({
          field: 'force',
          codes: ['needs_force'],
          message: `${vehicle_name}: ${domainText(transferErrorKey(kind))}`,
        }),
      );
  });
}
