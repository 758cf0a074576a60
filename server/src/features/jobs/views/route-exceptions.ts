import { sql } from 'kysely';
import { anyOf } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { message } from '../../../platform/messages';

/** What the last plan found wrong, in words, by job id. A row that its job has outlived is never shown. */
export async function readExceptions(
  tx: TenantTransaction,
  jobIds: string[],
): Promise<Map<string, string[]>> {
  if (jobIds.length === 0) return new Map();
  const rows = await tx.db
    .selectFrom('route_exceptions as noted')
    .innerJoin('jobs', 'jobs.id', 'noted.job_id')
    .select(['noted.job_id', 'noted.unplanned_reason', 'noted.problems'])
    .where('noted.job_id', '=', anyOf(jobIds))
    .whereRef('noted.date', '=', 'jobs.date')
    .whereRef('noted.vehicle_id', 'is not distinct from', 'jobs.vehicle_id')
    .where(sql<boolean>`(noted.unplanned_reason is null) = (jobs.job_sequence is not null)`)
    .execute();
  return new Map(
    rows.map(({ job_id, unplanned_reason, problems }) => [
      job_id,
      unplanned_reason
        ? [message(`routing.exceptions.unplanned.${unplanned_reason}`)]
        : problems.map((kind) => message(`routing.exceptions.broken.${kind}`)),
    ]),
  );
}
