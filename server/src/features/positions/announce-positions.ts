import type { LivePosition } from '@kerbside/domain/live/live-messages';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { audiences } from '../../platform/live/audiences';
import { audiencesOfVehicle, type VehicleGroups } from '../vehicles/vehicle-access';
import { readFollowers } from './read-followers';
import type { LastPosition } from './tables';

export interface MarkerChange {
  vehicle: VehicleGroups;
  before: LastPosition | undefined;
  marker: LastPosition;
}

function toLive({ vehicle_id, lat, lng, heading, speed_kmh, tracked_at }: LastPosition): LivePosition {
  return { vehicle_id, lat, lng, heading, speed: speed_kmh, tracked_at: tracked_at.toISOString() };
}

/** Tells the office, and the one customer that each van is heading to. */
export async function announcePositions(tx: TenantTransaction, changes: MarkerChange[]): Promise<void> {
  const moves = changes.filter(({ before, marker }) => !before || marker.tracked_at > before.tracked_at);
  if (moves.length === 0) return;
  const followersAt = await readFollowers(
    tx,
    moves.map(({ marker }) => marker.vehicle_id),
  );

  for (const { vehicle, before, marker } of moves) {
    const live = toLive(marker);
    for (const audience of audiencesOfVehicle(vehicle)) {
      tx.announcePositions(audience, [live]);
      // Lists learn that it has a place on the map.
      if (!before) tx.announce(audience, 'Vehicle', [marker.vehicle_id]);
    }
    for (const token of followersAt(marker)) {
      const customer = audiences.tracking(token);
      // How fast the driver goes is not the customer's business.
      tx.announcePositions(customer, [{ ...live, speed: null }]);
      // The van has just come into view.
      if (!followersAt(before).includes(token)) tx.announce(customer, 'Tracking');
    }
  }
}
