import { isAdministrator } from '@kerbside/domain/access/permissions';
import { sql } from 'kysely';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { notFound } from '../../platform/errors';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import type { UserActor } from '../credentials/read-actor';
import { fileUrl } from '../files/signed-links';
import { emptyResult, summariseResult } from './import-record';
import type { FileOutline } from './reader/jobs/find-job-table';
import type { ImportSummary, ImportView } from './schemas';
import type { ImportRow } from './tables';

const MAX_RECENT_IMPORTS = 30;
const LISTS = ['unknown_jobs', 'conflicted_jobs', 'invalid_jobs'];
const SUMMARY_COLUMNS = [
  'organisation_id',
  'id',
  'status',
  'filename',
  'is_preview',
  'failure',
  'user_name',
  'created_at',
  'refused_file_id',
  'undo',
] as const;
type SummaryRow = Pick<ImportRow, (typeof SUMMARY_COLUMNS)[number] | 'result'>;

/** A result quotes the file, so only its sender and those who reach every job may see it. */
function selectImports(tx: TenantTransaction, { id, role }: UserActor) {
  return tx.db.selectFrom('imports').$if(!isAdministrator(role), (query) => query.where('user_id', '=', id));
}

export function findImport(tx: TenantTransaction, actor: UserActor, id: string): Promise<ImportRow> {
  return selectImports(tx, actor).selectAll().where('id', '=', id).executeTakeFirstOrThrow(notFound);
}

export function listRecentImports(tx: TenantTransaction, actor: UserActor): Promise<SummaryRow[]> {
  return selectImports(tx, actor)
    .select(SUMMARY_COLUMNS)
    .select(sql<ImportRow['result']>`result - ${LISTS}::text[]`.as('result'))
    .where('is_preview', '=', false)
    .orderBy('id', 'desc')
    .limit(MAX_RECENT_IMPORTS)
    .execute();
}

export function canUndo({ status, is_preview, undo, result }: SummaryRow): boolean {
  const written = result ? result.created + result.updated + result.deleted : 0;
  return status !== 'in_progress' && !is_preview && written > 0 && (!undo || undo.status === 'failed');
}

export function viewSummary(services: Services, row: SummaryRow): ImportSummary {
  const { id, status, filename, is_preview, failure, user_name, refused_file_id, undo } = row;
  const result = row.result ?? emptyResult();
  const summary = summariseResult(result);
  return {
    ...result,
    id,
    status,
    progress:
      status === 'success' ? 100 : Math.min(99, Math.floor((100 * result.processed) / (result.total || 1))),
    message: failure ?? (is_preview ? `${message('imports.summary.preview')} ${summary}`.trim() : summary),
    filename,
    preview: is_preview,
    user_name,
    created_at: row.created_at.toISOString(),
    refused_rows_url: refused_file_id && fileUrl(services, row.organisation_id, refused_file_id),
    can_undo: canUndo(row),
    undo,
  };
}

export function viewImport(services: Services, row: ImportRow): ImportView {
  return { ...(row.result ?? emptyResult()), ...viewSummary(services, row), file: viewOutline(row.outline) };
}

function viewOutline(outline: FileOutline | null): ImportView['file'] {
  if (!outline) return null;
  const { headerRow, dateFormat, decimalMark, ...rest } = outline;
  return {
    ...rest,
    header_row: headerRow,
    date_format: dateFormat ?? null,
    decimal_mark: decimalMark ?? null,
  };
}
