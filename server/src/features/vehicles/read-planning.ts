import { MAX_SPEED_RANGE_KPH } from '@kerbside/domain/roads/vehicle-modes';
import { vehicleFieldLabelKey } from '@kerbside/domain/vehicles/vehicle-fields';
import { checkWorkingDay, type WorkingDay } from '@kerbside/domain/vehicles/working-day';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { invalidField, invalidFields, toFieldError } from '../../platform/errors';
import { domainText, message } from '../../platform/messages';
import { listDepots, lockDepots } from '../depots/find-depots';
import type { VehicleDepotsInput } from './schemas';
import type { VehicleRow } from './tables';

const NO_WORKING_DAY = {
  work_from: null,
  work_to: null,
  break_from: null,
  break_to: null,
  break_minutes: null,
};

export function refuseBadWorkingDay(day: Partial<WorkingDay>): void {
  const problems = checkWorkingDay({ ...NO_WORKING_DAY, ...day });
  if (problems.length > 0)
    throw invalidFields(
      problems.map(({ field, key }) => ({ field, codes: ['invalid'], message: domainText(key) })),
    );
}

/** Refuses planning fields that are each well formed but make no sense, as the vehicle would stand. */
export function checkPlanning(vehicle: Partial<VehicleRow>): void {
  refuseBadWorkingDay(vehicle);
  const { max_speed_kph: value = null } = vehicle;
  if (value === null || value >= MAX_SPEED_RANGE_KPH.min) return;
  const [field, params] = ['max_speed_kph', { ...MAX_SPEED_RANGE_KPH, value }] as const;
  throw invalidFields([
    toFieldError({ kind: 'out_of_range', field, labelKey: vehicleFieldLabelKey(field), params }),
  ]);
}

/** The depot columns that the input sets. */
export async function readVehicleDepots(tx: TenantTransaction, input: VehicleDepotsInput) {
  const given = (['start_depot_id', 'end_depot_id'] as const).filter((name) => input[name] !== undefined);
  if (given.some((name) => input[name])) {
    await lockDepots(tx);
    const depots = await listDepots(tx);
    const unknown = given.find((name) => input[name] && !depots.some(({ id }) => id === input[name]));
    if (unknown) throw invalidField(unknown, 'not_found', message('depots.unknown'));
  }
  return Object.fromEntries(given.map((name) => [name, input[name]])) as VehicleDepotsInput;
}
