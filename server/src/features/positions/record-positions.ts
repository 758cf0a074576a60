import { FIXES_TO_OVERRULE } from '@kerbside/domain/positions/track';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { announcePosition } from './announce-position';
import { type Fix, isUsable, toPositionRow } from './fix';
import { lastPositions } from './last-positions';
import { nextPosition } from './next-position';

/**
 * Stores a batch of one vehicle's fixes, in any order, and moves its marker. A fix that is unusable or
 * was sent before is dropped without an error: nobody could correct it.
 */
export async function recordPositions(
  tx: TenantTransaction,
  vehicleId: string,
  fixes: readonly Fix[],
): Promise<void> {
  const rows = fixes.filter((fix) => isUsable(fix, tx.now)).map((fix) => toPositionRow(vehicleId, fix));
  if (rows.length === 0) return;

  await tx.lock(`positions:${vehicleId}`);
  const added = await tx.db
    .insertInto('positions')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .execute();
  if (added.length === 0) return;

  const last = (await lastPositions(tx, [vehicleId])).get(vehicleId);
  // With the fixes that were doubted before, since enough of them overrule the last position.
  const newer = await tx.db
    .selectFrom('positions')
    .selectAll()
    .where('vehicle_id', '=', vehicleId)
    .where('tracked_at', '>', last?.tracked_at ?? new Date(0))
    .orderBy('tracked_at', 'desc')
    .limit(added.length + FIXES_TO_OVERRULE)
    .execute();
  const next = nextPosition(last, newer);
  if (!next) return;

  await tx.db
    .insertInto('last_positions')
    .values(next)
    .onConflict((conflict) => conflict.columns(['organisation_id', 'vehicle_id']).doUpdateSet(next))
    .execute();
  await announcePosition(tx, last, next);
}
