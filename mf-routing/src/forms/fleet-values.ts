import { VEHICLE_MODES } from '@kerbside/domain/roads/vehicle-modes';
import { checkDrivers, checkPlanName, checkServiceMinutes } from '@kerbside/domain/routing/check-route';
import { ROUTING_LIMITS } from '@kerbside/domain/routing/limits';
import type { PlanSettings } from '@kerbside/domain/routing/plan';
import type { TFunction } from 'i18next';
import { toErrors, toNumber } from './route-values';

export type FleetValues = ReturnType<typeof toFleetValues>;

export function toFleetValues(name: string, settings: PlanSettings, vehicleIds: string[]) {
  const { avoid_tolls, retain_assignments, keep_zones, balance } = settings;
  return {
    ...{ name, avoid_tolls, retain_assignments, keep_zones, balance },
    vehicle_ids: vehicleIds,
    /** Empty leaves each vehicle its own. */
    mode: '',
    start_number: String(settings.start_number),
    service_minutes: String(settings.service_minutes),
    search_seconds: String(settings.search_seconds ?? ''),
  };
}

export function toFleetInput({
  name,
  vehicle_ids,
  mode,
  start_number,
  service_minutes,
  search_seconds,
  ...switches
}: FleetValues) {
  return {
    name,
    settings: {
      ...switches,
      start_number: Number(start_number),
      service_minutes: Number(service_minutes),
      search_seconds: toNumber(search_seconds),
    },
    routes: vehicle_ids.map((vehicle_id) => ({
      vehicle_id,
      mode: VEHICLE_MODES.find((each) => each === mode),
    })),
  };
}

export function validateFleet(values: FleetValues, t: TFunction): Record<string, string> {
  const { startNumber, vehicles } = ROUTING_LIMITS;
  const errors = toErrors(
    [
      ...checkPlanName('fleet', values.name),
      ...checkServiceMinutes(toNumber(values.service_minutes)),
      ...checkDrivers(values.vehicle_ids).map((problem) => ({ ...problem, field: 'vehicle_ids' })),
    ],
    t,
  );
  if (!/^\d+$/.test(values.start_number.trim()) || Number(values.start_number) > startNumber)
    errors.start_number = t('form.fleet.badStartNumber', { limit: startNumber });
  if (values.vehicle_ids.length > vehicles)
    errors.vehicle_ids = t('form.fleet.tooManyVehicles', { limit: vehicles });
  return errors;
}
