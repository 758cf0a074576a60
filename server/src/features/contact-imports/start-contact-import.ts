import { contactFieldLabelKey } from '@kerbside/domain/contacts/contact-fields';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError, forbidden, invalidField, invalidFields, toFieldError } from '../../platform/errors';
import { newId } from '../../platform/ids';
import { message } from '../../platform/messages';

import type { UserActor } from '../credentials/read-actor';
import { openLogEntry } from '../file-log/log-entries';
import { findFile } from '../files/stored-files';
import { readContactImport } from './read-contact-import';
import type { ContactImportRequest } from './schemas';
import type { ContactImportRow } from './tables';

async function checkGroup(tx: TenantTransaction, { scope }: UserActor, id: string): Promise<void> {
  const group = await tx.db.selectFrom('groups').select('id').where('id', '=', id).executeTakeFirst();
  if (group && scope.groupIds?.includes(id) !== false) return;
  const labelKey = contactFieldLabelKey('group_name');
  throw invalidFields([
    toFieldError({ kind: 'not_found', field: 'group_id', labelKey, params: { value: id } }),
  ]);
}

/** Two at once would each find a contact missing, and both add it. */
async function checkNoneRunning(tx: TenantTransaction): Promise<void> {
  await tx.lock('contact imports');
  const running = await tx.db
    .selectFrom('contact_imports')
    .select('id')
    .where('status', '=', 'in_progress')
    .where('is_preview', '=', false)
    .executeTakeFirst();
  if (running) throw new ApiError('conflict', message('contactImports.busy'));
}

export async function startContactImport(
  tx: TenantTransaction,
  actor: UserActor,
  request: ContactImportRequest,
): Promise<ContactImportRow> {
  // No contact is a contractor's.
  if (actor.scope.contractorGroupIds) throw forbidden();
  const file = await findFile(tx, request.id);
  if (file?.purpose !== 'upload' || file.created_by !== actor.id)
    throw invalidField('id', 'not_found', message('imports.noUpload'));
  if (request.group_id) await checkGroup(tx, actor, request.group_id);
  if (!request.preview) await checkNoneRunning(tx);

  const row = await tx.db
    .insertInto('contact_imports')
    .values({
      id: newId(),
      user_id: actor.id,
      file_id: file.id,
      filename: request.metadata?.filename || file.name,
      group_id: request.group_id ?? null,
      replaces: Boolean(request.delete),
      is_preview: Boolean(request.preview),
      mapping: request.mapping ? JSON.stringify(request.mapping) : null,
      encoding: request.encoding,
      status: 'in_progress',
      created_at: tx.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  if (!row.is_preview)
    await openLogEntry(tx, actor, {
      id: row.id,
      kind: 'contact_import',
      name: row.filename,
      fileId: file.id,
    });
  tx.enqueue(readContactImport, { import_id: row.id });
  return row;
}
