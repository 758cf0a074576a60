import { MAX_RECEIVING_VANS } from '@kerbside/domain/vehicles/replanning';
import type { TFunction } from 'i18next';
import type { Vehicle } from '../generated/endpoints';

export interface ReplanValues {
  vehicle_id: string;
  strategy: 'spare' | 'spread';
  spare_id: string;
  vehicle_ids: string[];
  /** `van`, `none` or a depot's id. */
  hand_over: string;
}

export const stopsLeft = ({ progress }: Vehicle): number => progress.total - progress.finished;

export const othersThan = (vehicles: Vehicle[], id: string): Vehicle[] =>
  vehicles.filter((vehicle) => vehicle.id !== id && !vehicle.disabled);

/** An idle van takes the stops if there is one. Otherwise those at work share them. */
export function initialReplan(
  vehicles: Vehicle[],
  vehicleId: string,
  options: { isToday: boolean; canSpread: boolean },
) {
  const others = othersThan(vehicles, vehicleId);
  const idle = others.find(({ progress }) => progress.total === 0);
  const working = vehicles.filter((vehicle) => stopsLeft(vehicle) > 0 && !vehicle.disabled);
  const values: ReplanValues = {
    vehicle_id: vehicleId,
    strategy: idle || !options.canSpread ? 'spare' : 'spread',
    spare_id: idle?.id ?? '',
    vehicle_ids: working.slice(0, MAX_RECEIVING_VANS).map(({ id }) => id),
    hand_over: options.isToday ? 'van' : 'none',
  };
  return values;
}

export function receiversOf({ vehicle_id, strategy, spare_id, vehicle_ids }: ReplanValues): string[] {
  return (strategy === 'spare' ? [spare_id] : vehicle_ids).filter((id) => id && id !== vehicle_id);
}

export function validateReplan(values: ReplanValues, t: TFunction) {
  const count = receiversOf(values).length;
  if (!values.vehicle_id) return { vehicle_id: t('replan.problems.noVehicle') };
  if (values.strategy === 'spare') return count === 0 ? { spare_id: t('replan.problems.noSpare') } : {};
  const isInRange = count > 0 && count <= MAX_RECEIVING_VANS;
  return isInRange ? {} : { vehicle_ids: t('replan.problems.vans', { max: MAX_RECEIVING_VANS }) };
}
