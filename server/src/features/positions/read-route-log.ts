import { toRouteLog } from '@kerbside/domain/positions/route-log';
import { toTrack } from '@kerbside/domain/positions/track';
import { alertLimitsOf } from '@kerbside/domain/vehicles/vehicle-settings';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { readSettings } from '../../platform/settings/settings';
import { findVehicle } from '../vehicles/find-vehicles';
import { vehicleSettings } from '../vehicles/vehicle-settings';
import { isOnDate } from './day-bounds';

export async function readRouteLog(tx: TenantTransaction, actor: Actor, vehicleId: string, date: string) {
  const vehicle = await findVehicle(tx, actor, vehicleId);
  const settings = await readSettings(tx, vehicleSettings);
  const fixes = await tx.db
    .selectFrom('positions')
    .select(['lat', 'lng', 'tracked_at as trackedAt', 'speed_kmh as speedKmh'])
    .where('vehicle_id', '=', vehicleId)
    .where(isOnDate('tracked_at', date, actor.organisation.timeZone))
    .execute();

  const { speed_limit } = alertLimitsOf(vehicle, settings);
  const { points, stops } = toRouteLog(toTrack(fixes), {
    speedLimitKmh: speed_limit,
    intervalSeconds: settings.location_interval_seconds,
  });
  return {
    speed_limit,
    points: points.map(({ lat, lng, trackedAt, speedKmh, leg }) => ({
      lat,
      lng,
      tracked_at: trackedAt.toISOString(),
      speed: speedKmh,
      leg,
    })),
    stops: stops.map(({ lat, lng, trackedAt, until }) => ({
      lat,
      lng,
      from: trackedAt.toISOString(),
      until: until.toISOString(),
    })),
  };
}
