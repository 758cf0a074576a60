import { ROUTING_LIMITS } from '@kerbside/domain/routing/limits';
import type { Actor } from '../../../platform/actor';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { invalidField } from '../../../platform/errors';
import { message } from '../../../platform/messages';
import type { Services } from '../../../platform/services';
import { findDepotByName } from '../../depots/find-depots';
import { locateAddress } from '../../geocoding/locate-address';
import { reachedVehicles } from '../../vehicles/find-vehicles';
import { checkHasJobs, checkSize, routeHasStarted } from '../check-plan';
import { draftPlan, settingsFor } from '../create-plan';
import type { EndInput } from '../input-schemas';
import { readPlanningRows, readStanding } from '../plan-jobs';
import { checkNameIsFree, lockName, PLAN_COLUMNS, reachedPlans } from '../plan-store';
import { startRun } from '../run/start-run';
import type { Plan } from '../tables';
import { type Location, MODES, type PlanRequest } from './schemas';

async function findEnd(
  services: Services,
  { organisation }: Actor,
  field: string,
  location: Location | null | undefined,
): Promise<EndInput | undefined> {
  const { id, address_lat: lat, address_lng: lng } = location ?? {};
  const [name, address] = [location?.name ?? '', location?.address ?? ''];
  if (id) return { depot_id: id };
  if (typeof lat === 'number' && typeof lng === 'number') return { name, address, lat, lng };
  if (!name && !address) return undefined;
  const depot = await services.inTenant(organisation.id, (tx) => findDepotByName(tx, name));
  if (depot && (!address || address === depot.address)) return { depot_id: depot.id };
  const place = address && (await locateAddress(services, organisation.id, address));
  if (place) return { name, address, ...place };
  throw invalidField(field, 'not_found', message(address ? 'depots.notGeocoded' : 'routing.unknownDepot'));
}

async function findVehicleIds(tx: TenantTransaction, actor: Actor, names: string[]): Promise<string[]> {
  const vehicles = await reachedVehicles(tx, actor).select(['id', 'name']).execute();
  return names.map((name) => {
    const vehicle = vehicles.find((each) => each.name.toLowerCase() === name.toLowerCase());
    if (!vehicle)
      throw invalidField('vehicles', 'not_found', message('routing.unknownVehicleName', { name }));
    return vehicle.id;
  });
}

/** A single route takes all of its jobs, so only a fleet's plan can leave some with other drivers. */
async function chooseKind(
  tx: TenantTransaction,
  actor: Actor,
  routes: { vehicle_id: string }[],
  jobIds: string[],
  retainsAssignments: boolean,
): Promise<Plan['kind']> {
  if (routes.length > 1 || jobIds.length > ROUTING_LIMITS.singleRouteJobs) return 'fleet';
  const rows = retainsAssignments ? [...(await readPlanningRows(tx, actor, jobIds)).values()] : [];
  const hasOthers = rows.some(({ vehicle_id }) => vehicle_id && vehicle_id !== routes[0]?.vehicle_id);
  return hasOthers ? 'fleet' : 'single';
}

/** The new plan as the next version of the one that has its name, if there is one. */
async function takeOverName(tx: TenantTransaction, actor: Actor, plan: Plan): Promise<Plan> {
  const id = await lockName(tx, plan.date, plan.name);
  const holders = id
    ? reachedPlans(tx, actor).select(PLAN_COLUMNS).where('id', '=', id).forNoKeyUpdate()
    : null;
  const earlier = await holders?.executeTakeFirst();
  if (!earlier) return checkNameIsFree(tx, plan).then(() => plan);
  if ((await readStanding(tx, actor, earlier)).started.size > 0) throw routeHasStarted();

  // Jobs that it had sent and no longer names are removed, so that sending takes them off their rounds.
  const [named, sent] = [new Set(plan.jobs.map((job) => job.id)), new Set(earlier.sent_job_ids)];
  const dropped = earlier.jobs.filter((job) => sent.has(job.id) && !named.has(job.id));
  return {
    ...plan,
    ...{ id: earlier.id, version: earlier.version, sent_job_ids: earlier.sent_job_ids },
    jobs: [...plan.jobs, ...dropped],
    removed_job_ids: dropped.map((job) => job.id),
  };
}

/** An integration cannot be asked to confirm, so what does not fit is left unplanned, and its jobs need no driver. */
export async function planByName(services: Services, actor: Actor, request: PlanRequest): Promise<Plan> {
  const { name, date, job_ids, mode, type, traffic } = request;
  const setup = {
    start: await findEnd(services, actor, 'depot_location', request.depot_location),
    end: await findEnd(services, actor, 'end_depot_location', request.end_depot_location),
    mode: mode ? MODES[mode] : undefined,
    work_from: request.time_window_from || undefined,
    work_to: request.time_window_to || undefined,
    considers_traffic: typeof traffic === 'string' ? traffic === 'approximated' : (traffic ?? undefined),
    max_speed_kph: request.max_speed ?? undefined,
  };
  const settings = {
    balance: type ? type === 'balanced' : undefined,
    service_minutes: request.service_time ?? undefined,
    avoid_tolls: request.avoid_toll ?? undefined,
    retain_assignments: request.retain_assigments ?? undefined,
  };

  return services.inTenant(actor.organisation.id, async (tx) => {
    const routes = (await findVehicleIds(tx, actor, request.vehicles)).map((id) => ({
      ...setup,
      vehicle_id: id,
    }));
    const { retain_assignments } = await settingsFor(tx, settings);
    const kind = await chooseKind(tx, actor, routes, job_ids, retain_assignments);
    const draft = await draftPlan(tx, actor, {
      kind,
      name,
      date,
      settings,
      routes,
      jobIds: [...new Set(job_ids)],
    });
    checkHasJobs(draft.plan);
    checkSize(draft.plan);
    const plan = await takeOverName(tx, actor, draft.plan);
    return startRun(tx, actor, plan, request.assign_route ? 'with_driver' : undefined);
  });
}
