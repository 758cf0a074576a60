import type { LivePosition } from '@kerbside/domain/live/live-messages';
import { isFreshFix } from '@kerbside/domain/positions/gps-status';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { audiences } from '../../platform/live/audiences';
import { readFollowers } from './read-followers';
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

  const followersAt = await readFollowers(tx, vehicle_id);
  for (const token of followersAt(position)) {
    const customer = audiences.tracking(token);
    // How fast the driver goes is not the customer's business.
    tx.announcePositions(customer, [{ ...live, speed: null }]);
    // The van has just come into view.
    if (!followersAt(before).includes(token)) tx.announce(customer, 'Tracking');
  }
}
