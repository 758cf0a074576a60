import { sql } from 'kysely';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { notFound } from '../../platform/errors';
import { viewAccess } from './access';

export function selectUsers(tx: TenantTransaction) {
  return tx.db
    .selectFrom('memberships')
    .innerJoin('users', 'users.id', 'memberships.user_id')
    .select(['users.id', 'email', 'has_mfa', 'last_login_at'])
    .select(['role', 'grants', 'group_ids', 'contractor_group_ids', 'hidden_fields'])
    .select([
      sql<string>`trim(first_name || ' ' || last_name)`.as('name'),
      sql<boolean>`exists (select from api_keys where user_id = users.id)`.as('has_api_key'),
    ]);
}

export function findMember(tx: TenantTransaction, id: string) {
  return selectUsers(tx).where('users.id', '=', id).executeTakeFirstOrThrow(notFound);
}

export type Member = Awaited<ReturnType<typeof findMember>>;

export function viewMember(member: Member) {
  const { id, name, email, has_mfa, last_login_at, has_api_key } = member;
  return {
    id,
    name,
    email,
    ...viewAccess(member),
    two_factor: has_mfa,
    last_login_at: last_login_at?.toISOString() ?? null,
    has_api_key,
  };
}

export async function countMembers(tx: TenantTransaction): Promise<number> {
  const { count } = await tx.db
    .selectFrom('memberships')
    .select(sql<number>`count(*)::integer`.as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

/** How the audit log names someone. Anyone can call themselves anything, so the address goes with it. */
export const subjectOf = ({ name, email }: { name: string; email: string }) => `${name} (${email})`;
