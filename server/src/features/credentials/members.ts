import { type Kysely, sql } from 'kysely';
import type { Tables } from '../../platform/database/tables';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { unscoped } from '../../platform/database/unscoped';
import { invalidFields, toFieldError } from '../../platform/errors';
import { newId } from '../../platform/ids';
import { audiences } from '../../platform/live/audiences';
import type { Services } from '../../platform/services';

export interface NewUser {
  email: string;
  firstName: string;
  lastName: string;
  /** From `hashPassword`, which is too slow to run inside a transaction. */
  passwordHash: string | null;
  /** Only when they came by a link that nobody but that mailbox could have seen. */
  isEmailVerified?: boolean;
  googleSubject?: string;
}

export const emailTaken = () =>
  invalidFields([toFieldError({ kind: 'taken', field: 'email', labelKey: 'accounts.email' })]);

/** Users and sessions are beyond the tenant role, yet must change in the same transaction as a membership. */
async function beyondTenant<Result>({ db }: TenantTransaction, work: () => Promise<Result>): Promise<Result> {
  await sql`set local role none`.execute(db);
  const outcome = work();
  await outcome.catch(() => {});
  // After a failed statement this fails too, and the transaction can do nothing more.
  await sql`set local role kerbside_tenant`
    .execute(db)
    .catch((error) => outcome.then(() => Promise.reject(error)));
  return outcome;
}

/** Someone who has left their last organisation has no account any more, and their address is free. */
export async function releaseEmail(db: Kysely<Tables>, email: string): Promise<void> {
  await sql`delete from users
    where email = ${email} and not exists (select from memberships where user_id = users.id)`.execute(db);
}

export async function insertUser(db: Kysely<Tables>, user: NewUser, now: Date): Promise<string> {
  const email = user.email.toLowerCase();
  await releaseEmail(db, email);
  if (user.googleSubject) {
    await sql`update users set google_subject = null where google_subject = ${user.googleSubject}
      and not exists (select from memberships where user_id = users.id)`.execute(db);
  }
  const { id } = await db
    .insertInto('users')
    .values({
      id: newId(),
      email,
      first_name: user.firstName,
      last_name: user.lastName,
      password_hash: user.passwordHash,
      google_subject: user.googleSubject,
      is_email_verified: user.isEmailVerified ?? false,
      created_at: now,
    })
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returning('id')
    .executeTakeFirstOrThrow(emailTaken);
  return id;
}

/** Gives the new user's id. The caller adds their membership in the same transaction. */
export function createUser(tx: TenantTransaction, user: NewUser): Promise<string> {
  return beyondTenant(tx, () => insertUser(tx.db, user, tx.now));
}

export async function hasAccount({ database }: Services, email: string): Promise<boolean> {
  const member = await unscoped(database)
    .selectFrom('users')
    .innerJoin('memberships', 'memberships.user_id', 'users.id')
    .select('users.id')
    .where('email', '=', email.toLowerCase())
    .executeTakeFirst();
  return Boolean(member);
}

/** On commit, a member's open sockets and tabs take up their rights as they now are; with no id, everyone's. */
export function announceRights(tx: TenantTransaction, userId?: string): void {
  tx.announce(userId ? audiences.user(userId) : audiences.members(), 'Profile');
}

/** Ends the sessions that were last used in this organisation, and their sockets in every process. */
export async function endMemberSessions(tx: TenantTransaction, userId: string): Promise<void> {
  await beyondTenant(tx, () =>
    tx.db
      .deleteFrom('sessions')
      .where('user_id', '=', userId)
      .where('last_organisation_id', '=', tx.organisationId)
      .execute(),
  );
  announceRights(tx, userId);
}
