import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { ApiError } from '../../../platform/errors';
import { message } from '../../../platform/messages';
import type { Services } from '../../../platform/services';
import type { InvitationRow } from '../tables';

const PURPOSE = 'invitation';

/** What a link names. It is signed, so nothing secret is stored or queued. */
export type InvitationKey = Pick<InvitationRow, 'organisation_id' | 'id' | 'generation'>;

export const invitationGone = () => new ApiError('not_found', message('users.invitationGone'));

export function invitationLink({ signer, publicUrl }: Services, key: InvitationKey): string {
  const text = `${key.organisation_id}.${key.id}.${key.generation}`;
  return `${publicUrl}/#/invitation/${text}.${signer.sign(PURPOSE, text)}`;
}

export function readInvitationToken({ signer }: Services, token: string): InvitationKey {
  const [organisation_id = '', id = '', generation = '', signature = ''] = token.split('.');
  if (!signer.verify(PURPOSE, `${organisation_id}.${id}.${generation}`, signature)) throw invitationGone();
  return { organisation_id, id, generation: Number(generation) };
}

export function findOpenInvitation(
  tx: TenantTransaction,
  { id, generation }: Omit<InvitationKey, 'organisation_id'>,
) {
  return tx.db
    .selectFrom('invitations')
    .selectAll()
    .where('id', '=', id)
    .where('generation', '=', generation)
    .where('expires_at', '>', tx.now)
    .executeTakeFirst();
}
