import type { LivePosition } from '@kerbside/domain/live/live-messages';
import { isFreshFix } from '@kerbside/domain/positions/gps-status';
import { isHiddenFromCustomers } from '@kerbside/domain/positions/standstill';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { audiences } from '../../platform/live/audiences';
import type { LastPosition } from './tables';

/** Tells the office, and the one customer that the van is heading to. */
export async function announcePosition(
  tx: TenantTransaction,
  before: LastPosition | undefined,
  position: LastPosition,
): Promise<void> {
  const { vehicle_id, lat, lng, heading, speed_kmh, tracked_at } = position;
  const live: LivePosition = {
    vehicle_id,
    lat,
    lng,
    heading,
    speed: speed_kmh,
    tracked_at: tracked_at.toISOString(),
  };
  tx.announcePositions(audiences.vehicles(), [live]);
  // Its GPS status has changed, which lists show.
  if (!before || !isFreshFix(before.tracked_at, tx.now))
    tx.announce(audiences.vehicles(), 'Vehicle', [vehicle_id]);

  if (isHiddenFromCustomers(position.still_since, tx.now)) return;
  const hasAppeared = !before || isHiddenFromCustomers(before.still_since, tx.now);
  const stops = await tx.db
    .selectFrom('jobs')
    .select('tracking_token')
    .where('vehicle_id', '=', vehicle_id)
    .where('status', '=', 'head_to_delivery')
    .where('deleted_at', 'is', null)
    .execute();
  for (const { tracking_token } of stops) {
    const customer = audiences.tracking(tracking_token);
    // How fast the driver goes is not the customer's business.
    tx.announcePositions(customer, [{ ...live, speed: null }]);
    if (hasAppeared) tx.announce(customer, 'Tracking');
  }
}
