import { OUTSTANDING_CASH_DAYS } from '@kerbside/domain/cash/cash-up';
import { addDays } from '@kerbside/domain/dates/calendar-date';
import { sql } from 'kysely';
import type { z } from 'zod';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { reachesDesk } from './cod-jobs';
import type { outstandingCashSchema } from './schemas';

const held = sql<string>`sum(case when kind = 'collection' then -amount when method = 'cash' then amount else 0 end)`;

/** Each driver's day is settled apart, as in the cash-up: too much on one day does not cover another. */
export async function readOutstandingCash(
  tx: TenantTransaction,
  actor: Actor,
  date: string,
): Promise<z.infer<typeof outstandingCashSchema>> {
  const days = tx.db
    .selectFrom('cash_entries')
    .select(['vehicle_id', 'date', held.as('held')])
    .where('date', '>', addDays(date, -OUTSTANDING_CASH_DAYS))
    .where('date', '<=', date)
    .groupBy(['vehicle_id', 'date'])
    .having(held, '>', '0')
    .as('days');
  const { amount, ...rest } = await tx.db
    .selectFrom(days)
    .select([
      sql<string>`coalesce(sum(held), 0)`.as('amount'),
      sql<number>`count(distinct days.vehicle_id)`.as('drivers'),
      sql<string | null>`min(days.date)`.as('oldest_date'),
    ])
    .where(reachesDesk(tx, actor, sql.ref('days.vehicle_id'), sql.ref('days.date')))
    .executeTakeFirstOrThrow();
  return { amount: Number(amount), ...rest };
}
