import { buffer } from 'node:stream/consumers';
import { LOGO_SIDE_PIXELS, MAX_LOGO_BYTES } from '@kerbside/domain/organisation/logo-limits';
import { z } from 'zod';
import type { Actor } from '../../platform/actor';
import { recordAudit } from '../../platform/audit/record-audit';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError, notFound } from '../../platform/errors';
import { tooLarge } from '../../platform/http/read-upload';
import { idSchema, newId } from '../../platform/ids';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import { cleanImage } from '../driver/clean-image';
import { discardFile } from '../files/discard-file';
import { findFile, openFile, saveFile } from '../files/stored-files';
import { announceToMembers } from '../users/announce-to-members';

/** The storage and metadata that clients also send are not trusted, and so not read. */
export const logoNoticeSchema = z.object({
  data: z.object({ id: idSchema.describe('From the presign call') }),
});

const HOLDERS = {
  organisations: { thing: 'organisation', tag: 'Profile' },
  groups: { thing: 'group', tag: 'Group' },
} as const;

interface LogoHolder {
  table: keyof typeof HOLDERS;
  id: string;
}

const selectHolder = (tx: TenantTransaction, { table, id }: LogoHolder) =>
  tx.db
    .selectFrom(table)
    .select(['name', 'logo_file_id'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);

/** Null removes the logo. The one before is discarded. */
export async function setLogo(
  tx: TenantTransaction,
  actor: Actor,
  holder: LogoHolder,
  fileId: string | null,
) {
  await tx.lock('logos');
  const before = await selectHolder(tx, holder);
  if (before.logo_file_id === fileId) return;
  await tx.db.updateTable(holder.table).set({ logo_file_id: fileId }).where('id', '=', holder.id).execute();
  if (before.logo_file_id) tx.enqueue(discardFile, { file_id: before.logo_file_id });

  const { thing, tag } = HOLDERS[holder.table];
  await recordAudit(tx, actor, {
    action: `${thing}.${fileId ? 'logo_changed' : 'logo_removed'}`,
    subject: before.name,
  });
  announceToMembers(tx, tag);
}

/** Encodes the caller's own upload afresh and makes it the logo. Answers the new file's id. */
export async function takeLogo(services: Services, actor: Actor, holder: LogoHolder, uploadId: string) {
  const upload = await services.inTenant(actor.organisation.id, async (tx) => {
    await selectHolder(tx, holder);
    return findFile(tx, uploadId);
  });
  if (upload?.purpose !== 'upload' || upload.created_by !== actor.id)
    throw new ApiError('not_found', message('organisation.uploadMissing'));
  if (upload.size_bytes > MAX_LOGO_BYTES) throw tooLarge(MAX_LOGO_BYTES);

  const { content, format } = await cleanImage(
    await buffer(await openFile(services, upload)),
    LOGO_SIDE_PIXELS,
  );
  const logo = {
    organisation_id: actor.organisation.id,
    id: newId(),
    purpose: 'logo' as const,
    name: `logo.${format}`,
    mime_type: `image/${format}`,
    created_by: actor.id,
  };
  await saveFile(services, logo, [content], (tx) => setLogo(tx, actor, holder, logo.id));
  return logo.id;
}
