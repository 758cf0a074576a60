import { daysBetween } from '@kerbside/domain/dates/calendar-date';
import { OUTCOMES } from '@kerbside/domain/jobs/job-status';
import { PRICING_LIMITS } from '@kerbside/domain/pricing/rate-card';
import { type Expression, type SqlBool, sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import { anyText } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError, invalidField } from '../../platform/errors';
import { message } from '../../platform/messages';
import { inScope } from '../jobs/job-access';

/** Jobs that one request prices in memory. */
const MAX_PRICED_AT_ONCE = 50_000;

export interface DateRange {
  from: string;
  to: string;
}

export const isFinished = sql<SqlBool>`jobs.status = ${anyText(OUTCOMES)}`;

/** A finished job counts on the date of its proof in the organisation's zone; any other, on its own date. */
export function priceDate({ organisation }: Actor) {
  return sql<string>`(case when ${isFinished}
    then (jobs.pod_at at time zone ${organisation.timeZone})::date else jobs.date end)`;
}

export function finishedWithin(actor: Actor, { from, to }: DateRange): Expression<SqlBool> {
  return sql`jobs.deleted_at is null and ${inScope(actor)} and ${isFinished}
    and ${priceDate(actor)} between ${from} and ${to}`;
}

export async function checkFewEnough(tx: TenantTransaction, where: Expression<SqlBool>): Promise<void> {
  const beyond = await tx.db
    .selectFrom('jobs')
    .select('id')
    .where(where)
    .offset(MAX_PRICED_AT_ONCE)
    .limit(1)
    .execute();
  if (beyond.length > 0)
    throw new ApiError('invalid_data', message('rateCards.tooManyJobs', { limit: MAX_PRICED_AT_ONCE }));
}

export function checkRange<Range extends DateRange>(range: Range): Range {
  const days = daysBetween(range.from, range.to) + 1;
  if (days < 1) throw invalidField('to', 'invalid', message('desk.backwardRange'));
  if (days > PRICING_LIMITS.days)
    throw invalidField(
      'to',
      'out_of_range',
      message('rateCards.tooManyDays', { limit: PRICING_LIMITS.days }),
    );
  return range;
}
