import { MAX_PAGE_SIZE } from '@kerbside/domain/jobs/job-limits';
import { GPS_STATUSES } from '@kerbside/domain/positions/gps-status';
import { VEHICLE_MODES } from '@kerbside/domain/roads/vehicle-modes';
import { VEHICLE_FIELDS } from '@kerbside/domain/vehicles/vehicle-fields';
import { z } from 'zod';
import { inputShape } from '../../platform/http/field-schemas';
import { commaList, pageQuerySchema } from '../../platform/http/paging';
import { idSchema } from '../../platform/ids';
import { mileageShape } from '../positions/schemas';
import { SPEED_UNITS } from '../trackers/tables';

const text = z.string().nullable();
const number = z.number().nullable();
const instant = z.iso.datetime().nullable();

export const vehicleSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    mobile_number: text,
    groups: z.array(z.object({ id: z.string(), name: z.string() })),
    contractor_group_id: text,
    contractor_group_name: text,
    zones: z.array(z.string()),
    speed_limit: number.describe("Kilometres an hour. Null uses the organisation's limit; 0 raises no alert"),
    stationary_limit: number.describe('Minutes, likewise'),
    capacity_kg: number,
    capacity_m3: number,
    capacity_units: number,
    mode: z.enum(VEHICLE_MODES).nullable().describe('Null is planned as a car'),
    max_speed_kph: number.describe("The fastest that a plan expects it to go. Null uses its mode's"),
    considers_traffic: z.boolean().nullable().describe('Null follows the routing settings'),
    start_depot_id: text.describe('Null is the default depot'),
    end_depot_id: text.describe('Null follows the routing settings'),
    work_from: text.describe('HH:MM. Null follows the routing settings'),
    work_to: text,
    break_from: text.describe('HH:MM: the start of the window in which the break falls'),
    break_to: text,
    break_minutes: number,
    disabled: z.boolean(),
    created_at: z.iso.datetime(),

    kerbside_id: text.describe('The ID of the paired phone'),
    detrack_id: text.optional().describe('The same, for integrations written for Detrack'),
    paired_at: instant,
    os_and_version: text,
    app_version: text,
    connected_at: instant.describe('When the phone last reached the server'),
    checked_in_at: instant,
    tracker: z.object({ speed_unit: z.enum(SPEED_UNITS), created_at: z.iso.datetime() }).nullable(),
    location_interval_seconds: z.int().describe('How often it should report while it moves'),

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
    ...mileageShape,
    route: text.describe('Where it drove on the date asked for as `route`, as an encoded polyline'),

    heading_to: text.describe('The D.O. number of the job that it is on its way to'),
    heading_to_id: text,
    heading_to_address: text,
    last_pod_at: instant.describe('Its latest proof among the jobs of the date'),
    progress: z
      .object({ total: z.number().int(), finished: z.number().int() })
      .describe('Its jobs on the date'),
  })
  .meta({ id: 'Vehicle' });
export type VehicleView = z.infer<typeof vehicleSchema>;

const MAX_GROUPS = 500;

const groupsInputSchema = z.object({
  groups: z
    .array(z.object({ id: idSchema.optional(), name: z.string().trim().optional() }))
    .max(MAX_GROUPS)
    .nullish()
    .describe('Each by its id or its name'),
  contractor_group_id: idSchema.nullish(),
});
export type VehicleGroupsInput = z.infer<typeof groupsInputSchema>;

const depotsInputSchema = z.object({ start_depot_id: idSchema.nullish(), end_depot_id: idSchema.nullish() });
export type VehicleDepotsInput = z.infer<typeof depotsInputSchema>;

export const vehicleInputSchema = z
  .looseObject({
    ...inputShape({ ...VEHICLE_FIELDS, detrack_id: VEHICLE_FIELDS.kerbside_id }),
    ...groupsInputSchema.shape,
    ...depotsInputSchema.shape,
  })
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
  name: z.string().trim().max(100).optional().describe('The whole name'),
  detrack_id: z.string().trim().max(100).optional().describe('The ID of the paired phone'),
  // Detrack's PHP client asks for 9,001 to get them all.
  limit: z.coerce
    .number()
    .int()
    .min(1)
    .overwrite((limit) => Math.min(limit, MAX_PAGE_SIZE))
    .default(20),
  ids: commaList(idSchema).optional(),
  disabled: z.stringbool().optional().describe('Only inactive vehicles, or only active ones'),
  sort: z.enum(['name', '-name', 'created_at', '-created_at']).default('name'),
});
export type VehicleSearch = z.infer<typeof vehicleSearchSchema>;

export const vehicleParamsSchema = z.object({ id: idSchema });
