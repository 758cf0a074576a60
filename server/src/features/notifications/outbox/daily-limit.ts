import { sql } from 'kysely';
import type { Organisation } from '../../../platform/actor';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { todayOf } from '../notices/read-facts';

/** Mail and SMS together, since the organisation's midnight. One that may have gone counts. */
export async function countSentToday(tx: TenantTransaction, organisation: Organisation): Promise<number> {
  const { total } = await tx.db
    .selectFrom('messages')
    .select(sql<number>`count(*)::int`.as('total'))
    .where(
      'sent_at',
      '>=',
      sql<Date>`${todayOf(tx, organisation)}::timestamp at time zone ${organisation.timeZone}`,
    )
    .executeTakeFirstOrThrow();
  return total;
}

/** Holds its answer until the transaction ends. */
export async function hasRoomToday(tx: TenantTransaction, organisation: Organisation): Promise<boolean> {
  const limit = organisation.limits.notifications_per_day;
  if (limit === null) return true;
  await tx.lock('daily messages');
  return (await countSentToday(tx, organisation)) < limit;
}
