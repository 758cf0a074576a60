import { GPS_STATUSES } from '@kerbside/domain/positions/gps-status';
import { VEHICLE_FIELDS } from '@kerbside/domain/vehicles/vehicle-fields';
import { z } from 'zod';
import { inputShape } from '../../platform/http/field-schemas';
import { pageQuerySchema } from '../../platform/http/paging';
import { idSchema } from '../../platform/ids';

const text = z.string().nullable();
const number = z.number().nullable();
const instant = z.iso.datetime().nullable();

export const vehicleSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    mobile_number: text,
    groups: z.array(z.object({ id: z.string(), name: z.string() })),
    zones: z.array(z.string()),
    speed_limit: number,
    stationary_limit: number,
    capacity_kg: number,
    capacity_m3: number,
    capacity_units: number,
    disabled: z.boolean(),
    created_at: z.iso.datetime(),

    kerbside_id: text.describe('The ID of the paired phone'),
    paired_at: instant,
    os_and_version: text,
    app_version: text,
    connected_at: instant.describe('When the phone last reached the server'),
    checked_in_at: instant,

    status: z.enum(GPS_STATUSES),
    connection: z.enum(['on', 'off']),
    gps: z.boolean(),
    lat: number,
    lng: number,
    heading: number.describe('Degrees clockwise from north'),
    speed: number.describe('Kilometres an hour'),
    battery: number.describe('Percent'),
    tracked_at: instant,
    address: text,
    max_speed: number,
    avg_speed: number,
    distance: number,
    route: text,

    heading_to: text.describe('The D.O. number of the job that it is on its way to'),
    heading_to_address: text,
    last_pod_at: instant.describe('Its latest proof among the jobs of the date'),
    progress: z
      .object({ total: z.number().int(), finished: z.number().int() })
      .describe('Its jobs on the date'),
  })
  .meta({ id: 'Vehicle' });
export type VehicleView = z.infer<typeof vehicleSchema>;

export const vehicleInputSchema = z
  .looseObject(inputShape({ ...VEHICLE_FIELDS, detrack_id: VEHICLE_FIELDS.kerbside_id }))
  .meta({
    id: 'VehicleFields',
    description:
      'A new vehicle needs a name. A kerbside_id, or detrack_id, pairs that phone. Other keys are ignored',
  });

export const vehicleOptionSchema = z
  .object({ id: z.string(), name: z.string() })
  .meta({ id: 'VehicleOption' });

export const vehicleSearchSchema = pageQuerySchema.extend({
  query: z.string().trim().max(100).optional().describe('Part of the name'),
  sort: z.enum(['name', '-name', 'created_at', '-created_at']).default('name'),
});
export type VehicleSearch = z.infer<typeof vehicleSearchSchema>;

export const vehicleParamsSchema = z.object({ id: idSchema });
