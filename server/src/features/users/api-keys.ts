import type { ExpressionOrFactory, SqlBool } from 'kysely';
import type { Actor } from '../../platform/actor';
import { recordAudit } from '../../platform/audit/record-audit';
import type { Tables } from '../../platform/database/tables';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError } from '../../platform/errors';
import { newSecret } from '../../platform/ids';
import { message } from '../../platform/messages';
import { hashSecret } from '../../platform/signer';
import { announceRights } from '../credentials/members';
import { announceToMembers } from './announce-to-members';
import { findMember, subjectOf } from './find-members';
import { lockAccessAs } from './lock-access';

const SHOWN_ENDING_LENGTH = 4;

export const newApiKey = (): string => `kb_${newSecret()}`;

export async function findApiKey(tx: TenantTransaction, userId: string) {
  await findMember(tx, userId);
  const key = await tx.db.selectFrom('api_keys').selectAll().where('user_id', '=', userId).executeTakeFirst();
  return key ? { ending: key.key_ending, created_at: key.created_at.toISOString() } : null;
}

/** The sessions that those keys opened end with them. */
export async function endApiKeys(
  tx: TenantTransaction,
  actor: Actor,
  which: ExpressionOrFactory<Tables, 'api_keys', SqlBool>,
): Promise<void> {
  for (const { user_id } of await tx.db.deleteFrom('api_keys').where(which).returning('user_id').execute()) {
    await recordAudit(tx, actor, {
      action: 'api_key.revoked',
      subject: subjectOf(await findMember(tx, user_id)),
    });
    announceRights(tx, user_id);
    announceToMembers(tx, 'User');
  }
}

/** Answers the key's user. A key acts as its user, so nobody but the owner may hold or end the owner's. */
export async function revokeApiKey(tx: TenantTransaction, actor: Actor, userId: string) {
  await lockAccessAs(tx, actor, 'integrations.manage');
  const member = await findMember(tx, userId);
  if (member.role === 'owner' && member.id !== actor.id)
    throw new ApiError('forbidden', message('users.ownersKey'));
  await endApiKeys(tx, actor, (key) => key('user_id', '=', userId));
  return member;
}

/** Replaces any key that the user has. Only its hash is kept, so this is the one time that it shows. */
export async function issueApiKey(tx: TenantTransaction, actor: Actor, userId: string): Promise<string> {
  const member = await revokeApiKey(tx, actor, userId);
  const key = newApiKey();
  await tx.db
    .insertInto('api_keys')
    .values({
      user_id: userId,
      key_hash: hashSecret(key),
      key_ending: key.slice(-SHOWN_ENDING_LENGTH),
      issued_by: actor.id,
      created_at: tx.now,
    })
    .execute();
  await recordAudit(tx, actor, { action: 'api_key.issued', subject: subjectOf(member) });
  announceToMembers(tx, 'User');
  return key;
}
