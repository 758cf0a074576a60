import { OUTSTANDING_CASH_DAYS } from '@kerbside/domain/cash/cash-up';
import { sumOf } from '@kerbside/domain/cash/money';
import { addDays } from '@kerbside/domain/dates/calendar-date';
import { groupBy } from '@kerbside/domain/lists/group-by';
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
  const rows = await tx.db
    .selectFrom(days)
    .selectAll()
    .where(reachesDesk(tx, actor, sql.ref('days.vehicle_id'), sql.ref('days.date')))
    .orderBy('days.date')
    .execute();
  const amountOf = (some: typeof rows) => sumOf(some.map((row) => row.held)).toNumber();
  return {
    amount: amountOf(rows),
    drivers: new Set(rows.map(({ vehicle_id }) => vehicle_id)).size,
    days: [...groupBy(rows, (row) => row.date)].map(([day, own]) => ({ date: day, amount: amountOf(own) })),
  };
}
