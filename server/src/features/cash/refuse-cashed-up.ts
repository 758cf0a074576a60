import { OUTCOMES } from '@kerbside/domain/jobs/job-status';
import { type SqlBool, sql } from 'kysely';
import { anyOf, anyText } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { message } from '../../platform/messages';

/** Of these jobs, those that money was taken for or that a driver has handed in for, and why they must stay. */
export async function refuseCashedUp(tx: TenantTransaction, ids: string[]): Promise<Map<string, string>> {
  const jobs = await tx.db
    .selectFrom('jobs')
    .select('id')
    .where('id', '=', anyOf(ids))
    .where(
      sql<SqlBool>`(payment_collected > 0 or payment_amount > 0 and status = ${anyText(OUTCOMES)} and (
        select sum(amount) > 0 from cash_entries
        where kind = 'collection' and cash_entries.vehicle_id = jobs.vehicle_id and cash_entries.date = jobs.date
      ))`,
    )
    .execute();
  return new Map(jobs.map(({ id }) => [id, message('cash.undeletable')]));
}
