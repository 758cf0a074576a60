import { anyOf } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';

function selectLockers(tx: TenantTransaction, jobIds: string[]) {
  return tx.db
    .selectFrom('locker_bookings')
    .leftJoin('locker_stations', 'locker_stations.id', 'station_id')
    .select(['job_id', 'retrieval_job_id', 'transaction_id', 'status', 'name', 'compartment'])
    .select(['deposited_at', 'expiry_date', 'removed_at'])
    .where((row) => row('job_id', '=', anyOf(jobIds)).or('retrieval_job_id', '=', anyOf(jobIds)))
    .orderBy('is_current')
    .orderBy('locker_bookings.id');
}

export type JobLocker = Awaited<ReturnType<ReturnType<typeof selectLockers>['executeTakeFirstOrThrow']>>;

/** By job id, the booking that each job delivers or retrieves, or else the last that it had. */
export async function readLockers(tx: TenantTransaction, jobIds: string[]): Promise<Map<string, JobLocker>> {
  if (jobIds.length === 0) return new Map();
  const rows = await selectLockers(tx, jobIds).execute();
  return new Map(
    rows.flatMap((row) => [row.job_id, row.retrieval_job_id ?? row.job_id].map((id) => [id, row])),
  );
}
