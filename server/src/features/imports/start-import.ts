import { addSeconds } from '../../platform/clock';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { invalidFields, toFieldError } from '../../platform/errors';
import { newId } from '../../platform/ids';
import { message } from '../../platform/messages';
import type { UserActor } from '../credentials/read-actor';
import { KEPT_SECONDS } from '../file-log/find-entries';
import { openLogEntry } from '../file-log/log-entries';
import { findFile } from '../files/stored-files';
import { checkPermission } from '../jobs/changes/check-scope';
import { forgetImport } from './import-record';
import { readImport } from './read-import';
import { choicesSchema, type ImportRequest } from './schemas';
import type { ImportRow } from './tables';

const PREVIEW_KEPT_SECONDS = 24 * 3600;

export async function startImport(
  tx: TenantTransaction,
  actor: UserActor,
  request: ImportRequest,
): Promise<ImportRow> {
  if (request.delete) {
    checkPermission(actor, 'jobs.update');
    checkPermission(actor, 'jobs.delete');
  }
  const file = await findFile(tx, request.id);
  if (file?.purpose !== 'upload' || file.created_by !== actor.id) {
    throw invalidFields([{ field: 'id', codes: ['not_found'], message: message('imports.noUpload') }]);
  }

  const row = await tx.db
    .insertInto('imports')
    .values({
      id: newId(),
      user_id: actor.id,
      user_name: actor.name,
      file_id: file.id,
      filename: request.metadata?.filename || file.name,
      type: request.type === 'Job' ? null : request.type,
      date: request.date,
      group_id: await chooseGroup(tx, actor, request.group_id),
      replaces: Boolean(request.delete),
      is_preview: Boolean(request.preview || request.columns_only),
      choices: JSON.stringify(choicesSchema.parse(request)),
      status: 'in_progress',
      created_at: tx.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const { id, filename, is_preview } = row;
  if (!is_preview) await openLogEntry(tx, actor, { id, kind: 'job_import', name: filename, fileId: file.id });
  tx.enqueue(readImport, { import_id: id });
  tx.enqueue(
    forgetImport,
    { import_id: id },
    addSeconds(tx.now, is_preview ? PREVIEW_KEPT_SECONDS : KEPT_SECONDS),
  );
  return row;
}

async function chooseGroup(tx: TenantTransaction, { scope: { groupIds } }: UserActor, id?: string | null) {
  if (!id) return groupIds?.length === 1 ? groupIds[0] : null;
  const group = await tx.db.selectFrom('groups').select('id').where('id', '=', id).executeTakeFirst();
  if (group && (groupIds?.includes(id) ?? true)) return id;
  const labelKey = 'domain:fields.group_name';
  throw invalidFields([
    toFieldError({ kind: 'not_found', field: 'group_id', labelKey, params: { value: id } }),
  ]);
}
