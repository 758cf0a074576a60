import { INVITATION_DAYS } from '@kerbside/domain/access/invitations';
import { sql } from 'kysely';
import { changesBetween, recordAudit } from '../../../platform/audit/record-audit';
import { addSeconds } from '../../../platform/clock';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { ApiError, invalidField, notFound } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import { message } from '../../../platform/messages';
import type { Services } from '../../../platform/services';
import type { UserActor } from '../../credentials/read-actor';
import { changeAccess, describeAccess, NO_LIMITS } from '../access';
import { announceToMembers } from '../announce-to-members';
import { countMembers, selectUsers, subjectOf } from '../find-members';
import { lockAccessAs } from '../lock-access';
import type { NewInvitation } from '../schemas';
import type { InvitationRow } from '../tables';
import { mailInvitation } from './mail-invitation';

// Anyone may open a demo, and must not be able to take a real person's address with it.
const DEMO_DOMAIN = '@example.com';

interface Inviter {
  tx: TenantTransaction;
  caller: UserActor;
  services: Services;
}

/** An open invitation holds a seat, so that the plan's limit is met when inviting and not when accepting. */
async function checkHasSeat({ tx, caller }: Inviter, id: string): Promise<void> {
  const limit = caller.organisation.limits.users;
  if (limit === null) return;
  const { count } = await tx.db
    .selectFrom('invitations')
    .select(sql<number>`count(*)::integer`.as('count'))
    .where('expires_at', '>', tx.now)
    .where('id', '!=', id)
    .executeTakeFirstOrThrow();
  if (count + (await countMembers(tx)) >= limit)
    throw new ApiError('plan_limit_reached', message('users.planLimit', { count: limit }));
}

async function checkEmailIsNew({ tx, caller }: Inviter, email: string): Promise<void> {
  if (caller.organisation.isDemo && !email.endsWith(DEMO_DOMAIN))
    throw invalidField('email', 'invalid', message('users.demoAddress'));
  if (await selectUsers(tx).where('email', '=', email).executeTakeFirst())
    throw invalidField('email', 'is already taken', message('users.alreadyMember', { email }));
  if (await tx.db.selectFrom('invitations').select('id').where('email', '=', email).executeTakeFirst())
    throw invalidField('email', 'is already taken', message('users.alreadyInvited', { email }));
}

function sendingBy({ tx, caller, services }: Inviter) {
  const canMail = services.mailer.isConfigured && !caller.organisation.isDemo;
  return {
    invited_by: caller.name,
    issued_by: caller.id,
    delivery: canMail ? ('queued' as const) : ('link' as const),
    expires_at: addSeconds(tx.now, INVITATION_DAYS * 24 * 3600),
  };
}

function send(tx: TenantTransaction, invitation: InvitationRow): InvitationRow {
  if (invitation.delivery === 'queued')
    tx.enqueue(mailInvitation, { id: invitation.id, generation: invitation.generation });
  announceToMembers(tx, 'User');
  return invitation;
}

export async function invite(
  inviter: Inviter,
  { name, email, ...given }: NewInvitation,
): Promise<InvitationRow> {
  const { tx, caller } = inviter;
  const id = newId();
  await lockAccessAs(tx, caller, 'users.manage');
  await checkHasSeat(inviter, id);
  await checkEmailIsNew(inviter, email);
  const access = await changeAccess(tx, { ...NO_LIMITS, role: given.role }, given);

  const invitation = await tx.db
    .insertInto('invitations')
    .values({ id, name, email, ...access, ...sendingBy(inviter), generation: 1, created_at: tx.now })
    .returningAll()
    .executeTakeFirstOrThrow();
  await recordAudit(tx, caller, {
    action: 'invitation.sent',
    subject: subjectOf(invitation),
    changes: changesBetween({}, await describeAccess(tx, access)),
  });
  return send(tx, invitation);
}

/** A new link with a new life. The earlier link stops working. */
export async function resendInvitation(inviter: Inviter, id: string): Promise<InvitationRow> {
  const { tx, caller } = inviter;
  await lockAccessAs(tx, caller, 'users.manage');
  const invitation = await tx.db
    .updateTable('invitations')
    .set({ ...sendingBy(inviter), generation: sql`generation + 1` })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow(notFound);
  await checkHasSeat(inviter, id);
  await recordAudit(tx, caller, { action: 'invitation.resent', subject: subjectOf(invitation) });
  return send(tx, invitation);
}

export async function withdrawInvitation(
  tx: TenantTransaction,
  caller: UserActor,
  id: string,
): Promise<void> {
  await lockAccessAs(tx, caller, 'users.manage');
  const invitation = await tx.db
    .deleteFrom('invitations')
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow(notFound);
  await recordAudit(tx, caller, { action: 'invitation.withdrawn', subject: subjectOf(invitation) });
  announceToMembers(tx, 'User');
}
