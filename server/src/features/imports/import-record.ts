import type { Updateable } from 'kysely';
import { addSeconds } from '../../platform/clock';
import type { Tables } from '../../platform/database/tables';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { audiences } from '../../platform/live/audiences';
import type { Task } from '../../platform/queue/task';
import { updateLogEntry } from '../file-log/log-entries';
import { JOB_CHANGES } from '../jobs/changes/job-subscribers';
import type { ImportResult } from './schemas';
import type { ImportRow } from './tables';
import { summarise } from './word-reading';

export function emptyResult(): ImportResult {
  return {
    total: 0,
    processed: 0,
    created: 0,
    updated: 0,
    unchanged: 0,
    deleted: 0,
    refused: 0,
    skipped: 0,
    dates: [],
    sample_jobs: [],
    unknown_jobs: [],
    conflicted_jobs: [],
    invalid_jobs: [],
    missing_headers: [],
    errors: [],
    warnings: [],
  };
}

export function summariseResult(
  counts: Parameters<typeof summarise>[0] & { skipped: number; refused: number },
) {
  return summarise({ ...counts, leftOut: counts.skipped - counts.refused });
}

/** Holds an import against other workers and a stop. Undefined once it has ended. */
export function lockRunningImport(tx: TenantTransaction, id: string): Promise<ImportRow | undefined> {
  return tx.db
    .selectFrom('imports')
    .selectAll()
    .where('id', '=', id)
    .where('status', '=', 'in_progress')
    .forNoKeyUpdate()
    .executeTakeFirst();
}

const MAX_HELD_SECONDS = 600;
const heldUntil = ({ created_at }: ImportRow) => addSeconds(created_at, MAX_HELD_SECONDS);

/**
 * For writing an import's jobs. What follows from them, such as geocoding, is queued with each batch but waits for
 * the last: it costs as much again, and whoever imports is waiting for the jobs.
 */
export function holdingFollowUps(tx: TenantTransaction, row: ImportRow): TenantTransaction {
  return {
    ...tx,
    enqueue: (task, data, startAfter) =>
      tx.enqueue(task, data, task.name === JOB_CHANGES.name ? heldUntil(row) : startAfter),
  };
}

const LOG_STATUSES = { in_progress: 'in_progress', success: 'completed', failed: 'failed' } as const;

/** Saves how far an import has got, here and in the file log. */
export async function saveProgress(
  tx: TenantTransaction,
  row: ImportRow,
  status: ImportRow['status'],
  result: ImportResult,
  columns: Updateable<Tables['imports']> = {},
): Promise<void> {
  await tx.db
    .updateTable('imports')
    .set({ ...columns, status, result: JSON.stringify(result) })
    .where('id', '=', row.id)
    .execute();
  const isRunning = status === 'in_progress';
  if (!isRunning) await tx.db.deleteFrom('import_batches').where('import_id', '=', row.id).execute();
  tx.announce(audiences.user(row.user_id), 'Import', [row.id]);
  if (row.is_preview) return;

  if (!isRunning || result.processed >= result.total) tx.hasten(JOB_CHANGES, heldUntil(row));
  await updateLogEntry(tx, row.id, {
    status: LOG_STATUSES[status],
    processed: result.processed,
    total: result.total,
    message: isRunning ? null : (columns.failure ?? row.failure ?? summariseResult(result)),
  });
}

/** Ends an import where it stands, unless it has already ended. */
export async function abandonImport(tx: TenantTransaction, id: string, failure: string): Promise<void> {
  const row = await lockRunningImport(tx, id);
  if (!row) return;
  await saveProgress(tx, row, 'failed', { ...(row.result ?? emptyResult()), errors: [failure] }, { failure });
}

/** A result quotes the file, so it is kept no longer than the file is. */
export const forgetImport: Task<{ import_id: string }> = {
  name: 'forget-import',
  async run({ import_id }, { inTenant }) {
    await inTenant((tx) => tx.db.deleteFrom('imports').where('id', '=', import_id).execute());
  },
};
