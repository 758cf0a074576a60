import { LEG_KINDS } from '@kerbside/domain/positions/route-log';
import { VEHICLE_EVENT_KINDS } from '@kerbside/domain/vehicles/vehicle-settings';
import { z } from 'zod';

const place = { lat: z.number(), lng: z.number() };
const instant = z.iso.datetime();
const speed = z.number().nullable().describe('Kilometres an hour');

export const mileageShape = {
  distance: z.number().nullable().describe('Kilometres driven on the date'),
  max_speed: speed,
  avg_speed: speed.describe('Kilometres an hour, while moving'),
};

export const routeLogSchema = z
  .object({
    speed_limit: speed,
    points: z.array(
      z.object({
        ...place,
        tracked_at: instant,
        speed,
        leg: z.enum(LEG_KINDS).describe('How it came here from the point before'),
      }),
    ),
    stops: z.array(z.object({ ...place, from: instant, until: instant })),
  })
  .meta({ id: 'RouteLog' });

export const vehicleEventSchema = z
  .object({
    ...place,
    id: z.string(),
    vehicle_id: z.string(),
    vehicle_name: z.string(),
    kind: z.enum(VEHICLE_EVENT_KINDS),
    happened_at: instant,
    measured: z.number().nullable().describe('Kilometres an hour when speeding, minutes when standing'),
    allowed: z.number().nullable().describe('The limit then, in the same unit'),
    geofence_id: z.string().nullable(),
    geofence_name: z.string().nullable(),
  })
  .meta({ id: 'VehicleEvent' });
