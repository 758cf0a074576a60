import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { LastPosition } from './tables';

/** Each vehicle's newest believable position, by its id. One that has never reported is absent. */
export async function lastPositions(
  tx: TenantTransaction,
  vehicleIds: string[],
): Promise<Map<string, LastPosition>> {
  if (vehicleIds.length === 0) return new Map();
  const rows = await tx.db
    .selectFrom('last_positions')
    .selectAll()
    .where('vehicle_id', 'in', vehicleIds)
    .execute();
  return new Map(rows.map((row) => [row.vehicle_id, row]));
}
