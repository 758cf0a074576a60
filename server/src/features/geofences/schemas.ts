import { GEOFENCE_LIMITS } from '@kerbside/domain/geofences/area';
import { z } from 'zod';
import { idSchema } from '../../platform/ids';

const MAX_TAGGED_VEHICLES = 5000;

const place = z.object({ lat: z.number().min(-90).max(90), lng: z.number().min(-180).max(180) });

const fields = z.object({
  name: z.string().trim().min(1).max(GEOFENCE_LIMITS.nameLength),
  area: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('circle'), center: place, radius_meters: z.number() }),
    z.object({ kind: z.literal('polygon'), corners: z.array(place) }),
  ]),
  all_vehicles: z.boolean().describe('Whether every vehicle is watched, tagged or not'),
  vehicle_ids: z.array(idSchema).max(MAX_TAGGED_VEHICLES).describe('The tagged vehicles'),
});

export const geofenceSchema = fields
  .extend({ id: z.string(), vehicle_ids: z.array(z.string()) })
  .meta({ id: 'Geofence' });
export const newGeofenceSchema = fields.partial({ all_vehicles: true, vehicle_ids: true });
export const geofenceChangeSchema = fields.partial();
export type GeofenceFields = z.infer<typeof fields>;
