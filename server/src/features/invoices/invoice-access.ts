import { type Expression, type SqlBool, sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { notFound } from '../../platform/errors';

// Who reaches an invoice is decided here and nowhere else. A contractor holds no permission to.

export const managesInvoices = ({ permissions }: Actor) => permissions.has('invoices.manage');

/** The condition on `invoices` for the rows that an actor reaches. Only those who manage invoices see drafts. */
export function invoiceInScope(actor: Actor): Expression<SqlBool> {
  const { groupIds } = actor.scope;
  const ofGroups = groupIds ? sql`invoices.group_id = ${anyOf(groupIds)}` : sql`true`;
  return sql`(${ofGroups} and (${managesInvoices(actor)} or invoices.status <> 'draft'))`;
}

/** Refuses a client that the actor does not reach. Null stands for the jobs that have no group. */
export async function checkClient(
  tx: TenantTransaction,
  { scope }: Actor,
  groupId: string | null,
): Promise<void> {
  if (scope.groupIds && !scope.groupIds.includes(groupId ?? '')) throw notFound();
  if (groupId)
    await tx.db.selectFrom('groups').select('id').where('id', '=', groupId).executeTakeFirstOrThrow(notFound);
}
