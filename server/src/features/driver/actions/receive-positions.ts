import type { ActionResult, DriverAction } from '@kerbside/domain/driver/driver-actions';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { recordPositions } from '../../positions/record-positions';

type PositionAction = Extract<DriverAction, { kind: 'position' }>;

/** Records a batch's positions together: they touch no job, and their own times put them in order. */
export async function receivePositions(
  tx: TenantTransaction,
  vehicleId: string,
  actions: PositionAction[],
): Promise<ActionResult['status'][]> {
  const ids = actions.map(({ id }) => id);
  // A position's row keeps its action's id.
  const known = await tx.db
    .selectFrom('positions')
    .select('id')
    .where('vehicle_id', '=', vehicleId)
    .where('id', 'in', ids)
    .execute();

  const fixes = actions.map(({ id, happened_at, payload: { speed, accuracy, battery, ...place } }) => ({
    ...place,
    id,
    vehicleId,
    trackedAt: new Date(happened_at),
    speedKmh: speed,
    accuracyMeters: accuracy,
    batteryPercent: battery,
  }));
  await recordPositions(tx, fixes);
  return ids.map((id) => (known.some((row) => row.id === id) ? 'duplicate' : 'applied'));
}
