import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { LastPosition } from './tables';

/** Each vehicle's newest believable position, by its id. One that has never reported is absent. */
export async function lastPositions(
  tx: TenantTransaction,
  vehicleIds: string[],
  { toChange = false } = {},
): Promise<Map<string, LastPosition>> {
  const rows = await tx.db
    .selectFrom('last_positions')
    .selectAll()
    .where('vehicle_id', '=', anyOf(vehicleIds))
    .$if(toChange, (query) => query.orderBy('vehicle_id').forNoKeyUpdate())
    .execute();
  return new Map(rows.map((row) => [row.vehicle_id, row]));
}
