import { anyOf } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';

/** What the recipient said on their tracking page, under the job's field names. */
export interface Rating {
  goods_service_rating: number;
  driver_rating: number | null;
  customer_feedback: string | null;
}

export async function readRatings(tx: TenantTransaction, jobIds: string[]): Promise<Map<string, Rating>> {
  if (jobIds.length === 0) return new Map();
  const rows = await tx.db
    .selectFrom('job_ratings')
    .selectAll()
    .where('job_id', '=', anyOf(jobIds))
    .execute();
  return new Map(rows.map((row) => [row.job_id, row]));
}
