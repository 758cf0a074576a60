import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import { DRIVER_OPEN_STATUSES } from '@kerbside/domain/jobs/job-status';
import { anyOf } from '../../platform/database/any-of';
import { insertRows } from '../../platform/database/insert-rows';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { newId } from '../../platform/ids';
import type { VehicleEvent } from './tables';

async function readWorkingVehicleIds(
  tx: TenantTransaction,
  vehicleIds: string[],
  date: string,
): Promise<string[]> {
  if (vehicleIds.length === 0) return [];
  const rows = await tx.db
    .selectFrom('jobs')
    .select('vehicle_id')
    .distinct()
    .where('vehicle_id', '=', anyOf(vehicleIds))
    .where('date', '=', date)
    .where('status', 'in', DRIVER_OPEN_STATUSES)
    .where('deleted_at', 'is', null)
    .execute();
  return rows.flatMap(({ vehicle_id }) => vehicle_id ?? []);
}

/** Answers the events that were kept: a van with nothing left to do today may stand as long as it likes. */
export async function recordEvents(tx: TenantTransaction, events: VehicleEvent[], timeZone: string) {
  const standingIds = events.filter(({ kind }) => kind === 'standing').map(({ vehicle_id }) => vehicle_id);
  const workingIds = await readWorkingVehicleIds(tx, standingIds, dateInZone(tx.now, timeZone));
  const rows = events
    .filter(({ kind, vehicle_id }) => kind !== 'standing' || workingIds.includes(vehicle_id))
    .map((event) => ({ ...event, id: newId() }));
  await insertRows(tx, 'vehicle_events', rows);
  return rows;
}
