import type { Updateable } from 'kysely';
import type { Tables } from '../../platform/database/tables';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { audiences } from '../../platform/live/audiences';
import { message } from '../../platform/messages';
import type { Task } from '../../platform/queue/task';
import { updateLogEntry } from '../file-log/log-entries';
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

const LOG_STATUSES = { in_progress: 'in_progress', success: 'completed', failed: 'failed' } as const;

/** Saves how far an import has got, here and in the file log, where someone may have cancelled it. */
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

  const isWanted = await updateLogEntry(tx, row.id, {
    status: LOG_STATUSES[status],
    processed: result.processed,
    total: result.total,
    message: isRunning ? null : (columns.failure ?? row.failure ?? summariseResult(result)),
  });
  if (isRunning && !isWanted) await abandonImport(tx, row.id, message('imports.stopped'));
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
