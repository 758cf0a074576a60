import { recordAudit } from '../../../platform/audit/record-audit';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { ApiError } from '../../../platform/errors';
import { message } from '../../../platform/messages';
import { readOrganisation } from '../../credentials/read-actor';
import { announceToMembers } from '../announce-to-members';
import { countMembers, findMember, subjectOf } from '../find-members';
import { lockAccess } from '../lock-access';
import type { InvitationRow } from '../tables';
import { findOpenInvitation, type InvitationKey, invitationGone } from './invitation-link';

export async function openInvitation(tx: TenantTransaction, key: InvitationKey) {
  const invitation = await findOpenInvitation(tx, key);
  const organisation = await readOrganisation(tx);
  if (!invitation || !organisation) throw invitationGone();
  return { invitation, organisation };
}

/** Uses the invitation up, for the user whose id `whoAccepts` finds or makes. Answers that id. */
export async function acceptInvitation(
  tx: TenantTransaction,
  key: InvitationKey,
  whoAccepts: (invitation: InvitationRow) => Promise<string>,
): Promise<string> {
  await lockAccess(tx);
  const { invitation, organisation } = await openInvitation(tx, key);
  // The plan may have shrunk since.
  if ((await countMembers(tx)) >= (organisation.limits.users ?? Number.POSITIVE_INFINITY))
    throw new ApiError('plan_limit_reached', message('users.noSeat'));

  const userId = await whoAccepts(invitation);
  const { role, grants, group_ids, contractor_group_ids, hidden_fields } = invitation;
  const joined = await tx.db
    .insertInto('memberships')
    .values({
      user_id: userId,
      role,
      grants,
      group_ids,
      contractor_group_ids,
      hidden_fields,
      created_at: tx.now,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('user_id')
    .executeTakeFirst();
  if (!joined) throw new ApiError('conflict', message('users.alreadyMember', { email: invitation.email }));
  await tx.db.deleteFrom('invitations').where('id', '=', invitation.id).execute();

  const member = await findMember(tx, userId);
  await recordAudit(tx, member, { action: 'invitation.accepted', subject: subjectOf(member) });
  announceToMembers(tx, 'User', 'Group', 'ContractorGroup');
  return userId;
}
