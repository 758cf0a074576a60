import { sql } from 'kysely';
import { anyOf } from '../../platform/database/any-of';
import { insertRows } from '../../platform/database/insert-rows';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { VehicleDay } from './tables';

export async function addMileage(tx: TenantTransaction, days: VehicleDay[]): Promise<void> {
  await insertRows(
    tx,
    'vehicle_days',
    days,
    sql`on conflict (organisation_id, vehicle_id, date) do update set
      distance_meters = vehicle_days.distance_meters + excluded.distance_meters,
      moving_seconds = vehicle_days.moving_seconds + excluded.moving_seconds,
      max_speed_kmh = greatest(vehicle_days.max_speed_kmh, excluded.max_speed_kmh)`,
  );
}

/** To ten metres. */
export const toKilometers = (meters: number) => Math.round(meters / 10) / 100;

/** In kilometres, and kilometres an hour. The average is of the time spent moving. */
function viewMileage(day: VehicleDay | undefined) {
  return {
    distance: day ? toKilometers(day.distance_meters) : null,
    max_speed: day?.max_speed_kmh ?? null,
    avg_speed: day?.moving_seconds ? Math.round((36 * day.distance_meters) / day.moving_seconds) / 10 : null,
  };
}

/** Gives each of these vehicles' figures for a date, which are null where it sent no position. */
export async function readMileage(tx: TenantTransaction, vehicleIds: string[], date: string) {
  const rows = await tx.db
    .selectFrom('vehicle_days')
    .selectAll()
    .where('vehicle_id', '=', anyOf(vehicleIds))
    .where('date', '=', date)
    .execute();
  const days = new Map(rows.map((row) => [row.vehicle_id, row]));
  return (vehicleId: string) => viewMileage(days.get(vehicleId));
}
