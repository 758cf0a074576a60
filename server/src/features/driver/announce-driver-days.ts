import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { audiences } from '../../platform/live/audiences';

/** Has these vans' phones fetch their day again. */
export function announceDriverDays(tx: TenantTransaction, vehicleIds: string[]): void {
  for (const id of vehicleIds) tx.announce(audiences.driver(id), 'DriverDay');
}

/** For a setting that every paired phone holds. */
export async function announceAllDriverDays(tx: TenantTransaction): Promise<void> {
  const paired = await tx.db.selectFrom('driver_devices').select('vehicle_id').execute();
  announceDriverDays(
    tx,
    paired.map(({ vehicle_id }) => vehicle_id),
  );
}
