import { createHash } from 'node:crypto';
import { MAX_JOBS_PER_BATCH } from '@kerbside/domain/jobs/job-limits';
import { sql } from 'kysely';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { message } from '../../platform/messages';
import type { Reading } from './reader/reading';
import type { ImportResult } from './schemas';
import type { ImportRow } from './tables';

/**
 * Jobs that get their numbers here cannot be recognised, but their file can. The import's day and type count only
 * where a job took them: the same round may be imported for each day, but not a dated file from each day's view.
 */
export function fingerprintOf({ group_id }: ImportRow, reading: Reading, bytes: Buffer): string | null {
  const { isUnnumbered, assumed, outline } = reading;
  if (!isUnnumbered) return null;
  return createHash('sha256')
    .update(JSON.stringify([assumed.type, assumed.date, group_id, outline?.sheet]))
    .update(bytes)
    .digest('hex');
}

/** Drops the batches that earlier imports of the same file have been through, and counts their jobs as there already. */
export async function skipImported(
  tx: TenantTransaction,
  id: string,
  fingerprint: string,
  result: ImportResult,
): Promise<void> {
  await tx.lock('import-fingerprints');
  const earlier = await tx.db
    .selectFrom('imports')
    .select([
      'status',
      sql<number>`(result ->> 'total')::int`.as('total'),
      sql<number>`(result ->> 'processed')::int`.as('processed'),
    ])
    .where('fingerprint', '=', fingerprint)
    .where('is_preview', '=', false)
    .where('undo', 'is', null)
    .where(sql<boolean>`(status = 'in_progress' or result ->> 'created' <> '0')`)
    .execute();
  if (earlier.length === 0) return;

  // Where it was read as another number of jobs, nothing says which of these it had reached.
  const reached = earlier.map(({ status, total, processed }) =>
    status === 'failed' && total === result.total ? processed : result.total,
  );
  const count = Math.max(...reached);
  await tx.db
    .deleteFrom('import_batches')
    .where('import_id', '=', id)
    .where('number', '<', Math.ceil(count / MAX_JOBS_PER_BATCH))
    .execute();
  Object.assign(result, { processed: count, unchanged: count });
  if (count === result.total) result.warnings.push(message('imports.warning.repeat'));
}
