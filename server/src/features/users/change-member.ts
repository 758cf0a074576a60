import { isAdministrator } from '@kerbside/domain/access/permissions';
import type { Actor } from '../../platform/actor';
import { changesBetween, recordAudit } from '../../platform/audit/record-audit';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError } from '../../platform/errors';
import { audiences } from '../../platform/live/audiences';
import { message } from '../../platform/messages';
import { announceRights, endMemberSessions } from '../credentials/members';
import { type Access, changeAccess, describeAccess, NO_LIMITS } from './access';
import { announceToMembers } from './announce-to-members';
import { endApiKeys } from './api-keys';
import { findMember, subjectOf } from './find-members';
import { lockAccessAs } from './lock-access';
import type { AccessChange } from './schemas';

/** Someone else, and not the owner: so nobody raises their own rights, and there is always an owner. */
async function findChangeable(tx: TenantTransaction, actor: Actor, id: string) {
  await lockAccessAs(tx, actor, 'users.manage');
  const member = await findMember(tx, id);
  if (member.role === 'owner') throw new ApiError('forbidden', message('users.ownerIsFixed'));
  if (member.id === actor.id) throw new ApiError('forbidden', message('users.notYourself'));
  return member;
}

async function saveAccess(tx: TenantTransaction, userId: string, access: Access): Promise<void> {
  await tx.db.updateTable('memberships').set(access).where('user_id', '=', userId).execute();
  announceRights(tx, userId);
  // The jobs on their screen were fetched with their earlier hidden fields.
  tx.announce(audiences.user(userId), 'Job');
  announceToMembers(tx, 'User', 'Group', 'ContractorGroup');
}

/** An administrator has seen the keys and links that they made for others, and could come back in by them. */
async function endWhatTheyIssued(tx: TenantTransaction, actor: Actor, userId: string): Promise<void> {
  await endApiKeys(tx, actor, (key) => key('issued_by', '=', userId).and('user_id', '!=', userId));
  await tx.db
    .updateTable('invitations')
    .set({ expires_at: tx.now })
    .where('issued_by', '=', userId)
    .where('expires_at', '>', tx.now)
    .execute();
}

export async function updateMember(tx: TenantTransaction, actor: Actor, id: string, change: AccessChange) {
  const member = await findChangeable(tx, actor, id);
  const access = await changeAccess(tx, member, { role: member.role, ...change });
  const changes = changesBetween(await describeAccess(tx, member), await describeAccess(tx, access));
  if (Object.keys(changes).length === 0) return;

  await saveAccess(tx, id, access);
  await recordAudit(tx, actor, { action: 'user.changed', subject: subjectOf(member), changes });
  if (isAdministrator(member.role)) await endWhatTheyIssued(tx, actor, id);
}

/** Their own key goes too. What they did stays in the history under their name. Hold the access lock. */
export async function removeMember(tx: TenantTransaction, actor: Actor, id: string): Promise<void> {
  const subject = subjectOf(await findMember(tx, id));
  await recordAudit(tx, actor, { action: id === actor.id ? 'user.left' : 'user.revoked', subject });
  await endWhatTheyIssued(tx, actor, id);
  await tx.db.deleteFrom('memberships').where('user_id', '=', id).execute();
  announceRights(tx, id);
  announceToMembers(tx, 'User', 'Group', 'ContractorGroup');
}

export async function revokeMember(tx: TenantTransaction, actor: Actor, id: string): Promise<void> {
  await findChangeable(tx, actor, id);
  await removeMember(tx, actor, id);
  await endMemberSessions(tx, id);
}

/** The owner makes another member the owner, and stays on as a Super Admin. */
export async function handOver(
  tx: TenantTransaction,
  owner: Actor & { id: string },
  id: string,
): Promise<void> {
  await lockAccessAs(tx, owner, 'organisation.hand_over');
  const heir = await findMember(tx, id);
  if (heir.id === owner.id) throw new ApiError('invalid_data', message('users.alreadyOwner'));

  await saveAccess(tx, owner.id, { ...NO_LIMITS, role: 'super_admin' });
  await saveAccess(tx, id, { ...NO_LIMITS, role: 'owner' });
  await recordAudit(tx, owner, {
    action: 'user.made_owner',
    subject: subjectOf(heir),
    changes: { role: { from: heir.role, to: 'owner' } },
  });
  // A key that someone else has seen must not gain the owner's rights.
  await endApiKeys(tx, owner, (key) => key('user_id', '=', id).and('issued_by', '!=', id));
}
