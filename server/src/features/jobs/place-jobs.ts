import type { GeocodedColumns } from '@kerbside/domain/addresses/placing';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { announceJobs } from './changes/announce-jobs';
import { checkBatchSize } from './changes/job-batch';
import { jobHooks } from './changes/job-hooks';
import { updateRows } from './changes/save-drafts';
import type { JobRow } from './tables';

/**
 * Locks up to 500 jobs and stores the positions that `place` gives them; it sees each job as it is now, whose
 * address may have changed since it was looked up. A position follows from the address and is nobody's edit, so
 * it makes no history, and never stands in the way of an editor or an undo. Answers with the jobs that took one.
 */
export async function placeJobs(
  tx: TenantTransaction,
  ids: string[],
  place: (job: JobRow) => Partial<GeocodedColumns> | undefined,
): Promise<JobRow[]> {
  checkBatchSize(ids.length);
  const rows = await tx.db
    .selectFrom('jobs')
    .selectAll()
    .where('id', '=', anyOf(ids))
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  const changes = rows.flatMap((stored) => {
    const columns = place(stored);
    return columns ? [{ stored, job: { ...stored, ...columns } }] : [];
  });
  await updateRows(tx, changes);
  const placed = changes.map(({ job }) => job);
  announceJobs(tx, placed);
  await jobHooks.afterPlacing?.(
    tx,
    placed.map(({ id }) => id),
  );
  return placed;
}
