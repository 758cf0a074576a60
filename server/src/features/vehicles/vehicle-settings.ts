import { VEHICLE_FIELDS } from '@kerbside/domain/vehicles/vehicle-fields';
import {
  DEFAULT_VEHICLE_SETTINGS,
  LOCATION_INTERVALS_SECONDS,
  POSITION_HISTORY_DAYS,
  type VehicleSettings,
} from '@kerbside/domain/vehicles/vehicle-settings';
import { z } from 'zod';
import { defineSettings } from '../../platform/settings/settings';

const limit = (name: 'speed_limit' | 'stationary_limit') =>
  z.int().min(1).max(VEHICLE_FIELDS[name].limit).nullable();
const between = (choices: readonly number[]) =>
  z
    .int()
    .min(Math.min(...choices))
    .max(Math.max(...choices));

export const vehicleSettings = defineSettings<VehicleSettings>({
  name: 'vehicle',
  schema: z.object({
    location_interval_seconds: between(LOCATION_INTERVALS_SECONDS),
    speed_limit: limit('speed_limit'),
    stationary_limit: limit('stationary_limit'),
    assign_by_zone: z.boolean(),
    position_history_days: between(POSITION_HISTORY_DAYS),
  }),
  defaults: DEFAULT_VEHICLE_SETTINGS,
});
