import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { Rating } from './tables';

export async function readRatings(tx: TenantTransaction, jobIds: string[]): Promise<Map<string, Rating>> {
  if (jobIds.length === 0) return new Map();
  const rows = await tx.db
    .selectFrom('job_ratings')
    .selectAll()
    .where('job_id', '=', anyOf(jobIds))
    .execute();
  return new Map(rows.map((row) => [row.job_id, row]));
}
