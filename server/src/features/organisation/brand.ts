import type { Organisation } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { Services } from '../../platform/services';
import { fileUrl } from '../files/signed-links';

/** A plan without logos keeps the file and does not show it. */
export function logoUrl(
  services: Services,
  organisation: Organisation,
  fileId: string | null,
): string | null {
  return fileId && organisation.features.includes('logo') ? fileUrl(services, organisation.id, fileId) : null;
}

/** Whom a recipient hears from: the job's group if it uses Tap To Track, else the organisation. */
export async function readBrand(
  tx: TenantTransaction,
  services: Services,
  organisation: Organisation,
  groupId: string | null,
) {
  const group = groupId
    ? await tx.db
        .selectFrom('groups')
        .selectAll()
        .where('id', '=', groupId)
        .where('tracking_branded', '=', true)
        .executeTakeFirst()
    : undefined;
  const logoFileId = group ? group.logo_file_id : organisation.logoFileId;
  return {
    is_group: Boolean(group),
    name: group?.name ?? organisation.name,
    logo_file_id: logoFileId,
    logo_url: logoUrl(services, organisation, logoFileId),
    address: group ? null : organisation.address,
    phone: group?.tracking_phone ?? null,
    email: group?.tracking_email ?? null,
    message: group?.tracking_message ?? null,
  };
}
