import { type SqlBool, sql } from 'kysely';
import { anyOf } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import type { JobRow } from '../tables';

export function isHeadedTo({ status, pick_up_stage }: Partial<JobRow>): boolean {
  return status === 'head_to_delivery' || pick_up_stage === 'heading';
}

/** The jobs that these vans are on their way to. */
export function selectHeadedTo(tx: TenantTransaction, vehicleIds: string[]) {
  return tx.db
    .selectFrom('jobs')
    .where(sql<SqlBool>`(status = 'head_to_delivery' or pick_up_stage = 'heading')`)
    .where('vehicle_id', '=', anyOf(vehicleIds));
}

/**
 * Takes the right to send these jobs' vans, and any others named, to a new stop. Then locks the jobs together
 * with the stops that those vans would skip: taken afterwards, these could deadlock with a change to both.
 */
export async function lockHeadings(
  tx: TenantTransaction,
  jobIds: string[],
  otherVehicleIds: string[],
): Promise<void> {
  const selectJobs = (ids: string[]) => tx.db.selectFrom('jobs').where('id', '=', anyOf(ids));
  const jobs = jobIds.length > 0 ? await selectJobs(jobIds).select('vehicle_id').execute() : [];
  const vehicleIds = [...new Set([...otherVehicleIds, ...jobs.flatMap((job) => job.vehicle_id ?? [])])];
  for (const vehicleId of vehicleIds.sort()) await tx.lock(`heading:${vehicleId}`);

  const skipped = await selectHeadedTo(tx, vehicleIds).select('id').execute();
  if (skipped.length === 0) return;
  await selectJobs([...jobIds, ...skipped.map(({ id }) => id)])
    .select('id')
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
}
