import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { audiences } from '../../platform/live/audiences';

/** Has these vans' phones fetch their day again. */
export function announceDriverDays(tx: TenantTransaction, vehicleIds: string[]): void {
  for (const id of vehicleIds) tx.announce(audiences.driver(id), 'DriverDay');
}
