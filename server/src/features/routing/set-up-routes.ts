import {
  checkDrivers,
  checkPlanName,
  checkRouteSetup,
  type SetupProblem,
} from '@kerbside/domain/routing/check-route';
import { ROUTING_LIMITS } from '@kerbside/domain/routing/limits';
import { defaultRouteName, type PlanRoute, type RouteEnd } from '@kerbside/domain/routing/plan';
import { planningOf, type RoutingSettings } from '@kerbside/domain/vehicles/routing-settings';
import { checkWorkingDay } from '@kerbside/domain/vehicles/working-day';
import type { Actor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { invalidField, invalidFields } from '../../platform/errors';
import { domainText, message } from '../../platform/messages';
import { listDepots } from '../depots/find-depots';
import type { DepotRow } from '../depots/tables';
import { readRoutingSettings } from '../routing-settings/read-routing-settings';
import { reachedVehicles } from '../vehicles/find-vehicles';
import type { VehicleRow } from '../vehicles/tables';
import type { EndInput, RouteInput } from './input-schemas';
import type { Plan } from './tables';

const NO_BREAK = { break_from: null, break_to: null, break_minutes: null };

export function refuseProblems(problems: SetupProblem[], prefix = ''): void {
  if (problems.length === 0) return;
  throw invalidFields(
    problems.map(({ field, key }) => ({
      field: prefix + field,
      codes: ['invalid'],
      message: domainText(key),
    })),
  );
}

/** What a route always takes from its vehicle. */
export function vehicleFacts({ id, name, zones, group_ids, contractor_group_id }: VehicleRow) {
  return { vehicle_id: id, vehicle_name: name, zones: zones ?? [], group_ids, contractor_group_id };
}

export function toEnd(input: EndInput | null, depots: DepotRow[], field: string): RouteEnd | null {
  const { depot_id = null, name, address = '', lat, lng } = input ?? {};
  if (lat !== undefined && lng !== undefined) return { depot_id, name: name || address, address, lat, lng };
  if (!depot_id && !address && lat === lng) return null;
  const depot = depots.find(({ id }) => id === depot_id);
  if (!depot)
    throw invalidField(field, 'not_found', message(depot_id ? 'routing.unknownDepot' : 'routing.noPin'));
  return { depot_id, name: depot.name, address: depot.address, lat: depot.lat, lng: depot.lng };
}

/** A vehicle's own way of working, where a request says nothing else. Its depots are only ids so far. */
export function usualRoute(
  vehicle: VehicleRow,
  input: RouteInput,
  settings: RoutingSettings,
  depots: DepotRow[],
) {
  const { start_depot_id, end_depot_id, ...usual } = planningOf(vehicle, settings, depots[0]?.id ?? null);
  const start = input.start ?? { depot_id: start_depot_id };
  const isRoundTrip = settings.return_to_start && !vehicle.end_depot_id;
  const hours = { work_from: input.work_from ?? usual.work_from, work_to: input.work_to ?? usual.work_to };
  const toNumber = (amount: string | null) => (amount === null ? null : Number(amount));
  return {
    ...usual,
    // A short route may well end before the vehicle's usual break.
    ...(checkWorkingDay({ ...usual, ...hours }).length > 0 && NO_BREAK),
    start,
    end: isRoundTrip ? start : { depot_id: end_depot_id },
    capacity_kg: toNumber(vehicle.capacity_kg),
    capacity_m3: toNumber(vehicle.capacity_m3),
    capacity_units: vehicle.capacity_units,
    ...{ locked: false, stops: [], times: null, sent: null, is_edited: false },
  };
}

function checkVehicleList({ kind }: Pick<Plan, 'kind'>, ids: string[]): void {
  refuseProblems(checkDrivers(ids));
  const refuse = (text: string) => invalidField('routes', 'invalid', text);
  if (new Set(ids).size < ids.length) throw refuse(message('routing.repeatedVehicle'));
  if (kind === 'single' && ids.length > 1) throw refuse(message('routing.severalDrivers'));
  if (ids.length > ROUTING_LIMITS.vehicles)
    throw refuse(message('routing.tooManyVehicles', { limit: ROUTING_LIMITS.vehicles }));
}

/** The routes that a request asks for. One that the plan has already keeps what the request leaves out. */
export async function setUpRoutes(
  tx: TenantTransaction,
  actor: Actor,
  plan: Pick<Plan, 'kind' | 'name' | 'settings' | 'routes'>,
  inputs: RouteInput[],
): Promise<PlanRoute[]> {
  const ids = inputs.map(({ vehicle_id }) => vehicle_id);
  checkVehicleList(plan, ids);
  const vehicles = await reachedVehicles(tx, actor).selectAll().where('id', '=', anyOf(ids)).execute();
  const [settings, depots] = [await readRoutingSettings(tx), await listDepots(tx)];
  const takenNames = new Set(
    plan.routes.flatMap((route) => (ids.includes(route.vehicle_id) ? route.name : [])),
  );

  function newRoute(input: RouteInput, prefix: string) {
    const vehicle = vehicles.find(({ id }) => id === input.vehicle_id);
    if (!vehicle) throw invalidField(`${prefix}vehicle_id`, 'not_found', message('routing.unknownVehicle'));
    if (vehicle.disabled)
      throw invalidField(
        `${prefix}vehicle_id`,
        'invalid',
        message('jobs.vehicleInactive', { vehicle: vehicle.name }),
      );
    let index = 0;
    while (plan.kind === 'fleet' && takenNames.has(defaultRouteName(plan, index))) index++;
    const name = defaultRouteName(plan, index);
    takenNames.add(name);
    return { ...usualRoute(vehicle, input, settings, depots), ...vehicleFacts(vehicle), name };
  }

  return inputs.map((input, index): PlanRoute => {
    const prefix = `routes.${index}.`;
    const known = plan.routes.find(({ vehicle_id }) => vehicle_id === input.vehicle_id);
    const given = Object.entries(input).filter(([, value]) => value !== undefined);
    const route = { ...(known ?? newRoute(input, prefix)), ...(Object.fromEntries(given) as RouteInput) };
    const start = toEnd(route.start, depots, `${prefix}start`);
    if (!start && depots.length === 0)
      throw invalidField(`${prefix}start`, 'invalid', message('routing.noDepot'));
    refuseProblems([...checkPlanName('single', route.name), ...checkRouteSetup({ ...route, start })], prefix);
    // The checks have ruled out a null start or time window.
    return { ...route, start, end: toEnd(route.end, depots, `${prefix}end`) } as PlanRoute;
  });
}
