import { checkPlanName } from '@kerbside/domain/routing/check-route';
import type { PlanJob, PlanSettings } from '@kerbside/domain/routing/plan';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { type FieldError, invalidField } from '../../platform/errors';
import { newId } from '../../platform/ids';
import { message } from '../../platform/messages';
import { readRoutingSettings } from '../routing-settings/read-routing-settings';
import { searchVehicles } from '../vehicles/find-vehicles';
import { checkHasJobs, checkMayOptimise, checkSize } from './check-plan';
import { chooseJobs, surveyJobs } from './choose-jobs';
import type { NewPlan } from './input-schemas';
import { capacityObjections, objection, raiseObjections } from './objections';
import { isPlannable, toPlanJob } from './plan-jobs';
import { checkNameIsFree, storePlan } from './plan-store';
import { startRun } from './run/start-run';
import { refuseProblems, setUpRoutes } from './set-up-routes';
import type { Plan } from './tables';

/** A selection is given as the ids that it stands for. */
type PlanRequest = Omit<NewPlan, 'selection'> & { jobIds?: string[] };

const MORE_THAN_A_PLAN_TAKES = 700;

export async function settingsFor(tx: TenantTransaction, given?: NewPlan['settings']): Promise<PlanSettings> {
  const { service_minutes, avoid_tolls, retain_assignments, balance } = await readRoutingSettings(tx);
  const usual = { service_minutes, avoid_tolls, retain_assignments, balance };
  const chosen = Object.entries(given ?? {}).filter(([, value]) => value !== undefined);
  return { ...usual, start_number: 1, keep_zones: true, search_seconds: null, ...Object.fromEntries(chosen) };
}

async function wholeFleet(tx: TenantTransaction, actor: Actor) {
  const search = { disabled: false, sort: 'name', page: 1, limit: MORE_THAN_A_PLAN_TAKES } as const;
  return (await searchVehicles(tx, actor, search)).rows.map(({ id }) => ({ vehicle_id: id }));
}

/** A plan that is not yet stored, with every job unplanned, and what its author should hear before it runs. */
export async function draftPlan(
  tx: TenantTransaction,
  actor: Actor,
  request: PlanRequest,
): Promise<{ plan: Plan; objections: FieldError[] }> {
  const { kind, name = '', date, jobIds: ids } = request;
  checkMayOptimise(actor, request);
  refuseProblems(checkPlanName(kind, name));
  const settings = await settingsFor(tx, request.settings);
  const inputs = request.routes ?? (kind === 'fleet' ? await wholeFleet(tx, actor) : []);
  const routes = await setUpRoutes(tx, actor, { kind, name, settings, routes: [] }, inputs);

  const own = routes.map(({ vehicle_id }) => vehicle_id);
  const ofFleet = settings.retain_assignments ? [...own, null] : undefined;
  const rows = await chooseJobs(tx, actor, { date, ids, vehicleIds: kind === 'single' ? own : ofFleet });
  const survey = surveyJobs(actor, date, rows);
  if (survey.other_date_count > 0) throw invalidField('date', 'invalid', message('routing.dateMismatch'));
  const jobs = rows.filter(isPlannable).map((row) => toPlanJob(row, actor));

  const plan: Plan = {
    ...{ id: newId(), kind, name, date, version: 0, status: 'draft', failure: null, settings, routes, jobs },
    unplanned: jobs.map(({ id }) => ({ job_id: id, reason: 'not_planned', even_alone: false })),
    ...{ removed_job_ids: [], sent_job_ids: [], before: null, source: null, notice: null },
    ...{ updated_at: tx.now, updated_by: actor.name },
  };
  const objections = [
    ...objection('left_out', survey.left_out_count),
    ...objection('unlocated', survey.unlocated_count),
    ...capacityObjections(routes, jobs),
  ];
  return { plan, objections };
}

function checkOneDriver(jobs: PlanJob[], isChosen: boolean): void {
  const drivers = new Set(jobs.map(({ vehicle_id }) => vehicle_id));
  if (drivers.has(null) || (!isChosen && jobs.length === 0))
    throw invalidField('selection', 'invalid', message('routing.assignFirst'));
  if (drivers.size > 1) throw invalidField('selection', 'invalid', message('routing.severalDrivers'));
}

export async function createPlan(tx: TenantTransaction, actor: Actor, request: PlanRequest): Promise<Plan> {
  const { plan, objections } = await draftPlan(tx, actor, request);
  if (plan.kind === 'single') checkOneDriver(plan.jobs, request.jobIds !== undefined);
  checkHasJobs(plan);
  checkSize(plan);
  await checkNameIsFree(tx, plan);
  if (request.optimise === false) return storePlan(tx, actor.name, plan);
  if (!request.force) raiseObjections(objections);
  return startRun(tx, actor, plan);
}
