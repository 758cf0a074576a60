import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { audiences } from '../../platform/live/audiences';
import { message } from '../../platform/messages';
import type { ImportResult, ImportView } from './schemas';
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
    unknown_jobs: [],
    conflicted_jobs: [],
    invalid_jobs: [],
    missing_headers: [],
    errors: [],
    warnings: [],
  };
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

type Progress = Pick<ImportRow, 'status'> & { result: ImportResult; failure?: string };

export async function saveProgress(tx: TenantTransaction, row: ImportRow, progress: Progress): Promise<void> {
  const { status, result, failure } = progress;
  await tx.db
    .updateTable('imports')
    .set({ status, result: JSON.stringify(result), failure })
    .where('id', '=', row.id)
    .execute();
  if (status !== 'in_progress')
    await tx.db.deleteFrom('import_batches').where('import_id', '=', row.id).execute();
  tx.announce(audiences.user(row.user_id), 'Import', [row.id]);
}

/** Ends an import where it stands, unless it has already ended. */
export async function abandonImport(tx: TenantTransaction, id: string, failure: string): Promise<void> {
  const row = await lockRunningImport(tx, id);
  if (!row) return;
  const result = { ...(row.result ?? emptyResult()), errors: [failure] };
  await saveProgress(tx, row, { status: 'failed', result, failure });
}

export function viewImport({ id, status, filename, is_preview, failure, ...row }: ImportRow): ImportView {
  const result = row.result ?? emptyResult();
  const { total, processed, skipped, refused } = result;
  const summary = summarise({ ...result, leftOut: skipped - refused });
  return {
    id,
    status,
    progress: status === 'success' ? 100 : Math.floor((100 * processed) / (total || 1)),
    message: failure ?? (is_preview ? `${message('imports.summary.preview')} ${summary}`.trim() : summary),
    filename,
    preview: is_preview,
    ...result,
  };
}
