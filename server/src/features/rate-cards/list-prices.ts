import { MAX_FILTER_TEXT } from '@kerbside/domain/job-views/job-filters';
import { MAX_JOBS_PER_ACTION } from '@kerbside/domain/jobs/job-limits';
import { JOB_STATUSES, JOB_TYPES } from '@kerbside/domain/jobs/job-status';
import { lineOnWire, type PriceLine } from '@kerbside/domain/pricing/price-line';
import { CALCULATION_STATUSES, INVOICE_STATUSES } from '@kerbside/domain/pricing/price-status';
import { type SqlBool, sql } from 'kysely';
import { z } from 'zod';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError } from '../../platform/errors';
import { dateSchema } from '../../platform/http/date-schema';
import type { PageQuery } from '../../platform/http/paging';
import { idSchema } from '../../platform/ids';
import { message } from '../../platform/messages';
import { selectJobs } from '../jobs/views/job-filter';
import { cardName, priceStatuses } from '../jobs/views/price-columns';
import { priceDate } from './finished-jobs';
import { priceSchema } from './price-schemas';

const idOrNone = z.union([idSchema, z.literal('none')]).optional();

export const priceFilterSchema = z.object({
  from: dateSchema.describe("By the date of proof, or an unfinished job's own date"),
  to: dateSchema,
  group_id: idOrNone.describe("A group's id, or none"),
  rate_card_id: idOrNone.describe("A card's id, or none"),
  invoice_status: z.enum(INVOICE_STATUSES).optional(),
  query: z.string().trim().max(MAX_FILTER_TEXT).optional().describe('As in the list of jobs'),
});
type PriceFilter = z.infer<typeof priceFilterSchema>;

const optionalText = z.string().nullable();

export const jobPriceSchema = z
  .object({
    id: z.string(),
    do_number: z.string(),
    type: z.enum(JOB_TYPES),
    status: z.enum(JOB_STATUSES),
    vehicle_id: optionalText,
    date: z.string(),
    price_date: z.string().describe("The date of proof, or an unfinished job's own date"),
    group_id: optionalText,
    group_name: optionalText,
    rate_card_id: optionalText,
    rate_card_name: optionalText,
    is_attached: z.boolean().describe("False when the card is its group's default"),
    calculation_status: z.enum(CALCULATION_STATUSES),
    invoice_status: z.enum(INVOICE_STATUSES).nullable(),
    invoice_id: optionalText,
    currency: z.string(),
    price: priceSchema.describe("An invoiced job's is as it was invoiced"),
  })
  .meta({ id: 'JobPrice' });

const statuses = priceStatuses(
  sql<SqlBool>`invoice_jobs.job_id is not null`,
  sql`job_prices.calculation_status`,
);
const cardId = sql<string | null>`coalesce(invoice_jobs.card_id, job_prices.rate_card_id)`;
const amount = sql<string | null>`(case when ${statuses.invoice} is not null
  then coalesce(invoice_jobs.amount, job_prices.amount) end)`;

const onJob = (table: string) =>
  sql<SqlBool>`${sql.table(table)}.organisation_id = jobs.organisation_id and ${sql.table(table)}.job_id = jobs.id`;

function selectPrices(
  tx: TenantTransaction,
  actor: Actor,
  filter: Partial<PriceFilter> & { ids?: string[] },
) {
  const { from, to, rate_card_id, invoice_status, ...ofJobs } = filter;
  return selectJobs(tx, actor, ofJobs)
    .leftJoin('job_prices', (join) => join.on(onJob('job_prices')))
    .leftJoin('invoice_jobs', (join) => join.on(onJob('invoice_jobs')).on(sql<SqlBool>`is_live`))
    .$if(from !== undefined, (query) =>
      query.where(sql<SqlBool>`${priceDate(actor)} between ${from} and ${to}`),
    )
    .$if(rate_card_id === 'none', (query) => query.where(cardId, 'is', null))
    .$if(Boolean(rate_card_id) && rate_card_id !== 'none', (query) =>
      query.where(cardId, '=', rate_card_id ?? ''),
    )
    .$if(invoice_status !== undefined, (query) => query.where(statuses.invoice, '=', invoice_status ?? null));
}

/** Newest first. */
export async function listPrices(
  tx: TenantTransaction,
  actor: Actor,
  { page, limit, ...filter }: Parameters<typeof selectPrices>[2] & PageQuery,
): Promise<z.infer<typeof jobPriceSchema>[]> {
  const rows = await selectPrices(tx, actor, filter)
    .select([
      'jobs.id',
      'jobs.do_number',
      'jobs.type',
      'jobs.status',
      'jobs.date',
      'jobs.vehicle_id',
      'jobs.group_id',
    ])
    .select(['groups.name as group_name', 'invoice_jobs.invoice_id', 'job_prices.reason'])
    .select([
      priceDate(actor).as('price_date'),
      cardId.as('rate_card_id'),
      cardName.as('rate_card_name'),
      sql<boolean>`coalesce(attached_card_id = ${cardId}, false)`.as('is_attached'),
      statuses.calculation.as('calculation_status'),
      statuses.invoice.as('invoice_status'),
      sql<string | null>`(select currency from invoices where invoices.id = invoice_id)`.as('currency'),
      amount.as('amount'),
      sql<PriceLine[] | null>`coalesce(invoice_jobs.lines, job_prices.lines)`.as('lines'),
    ])
    .orderBy('price_date', 'desc')
    .orderBy('jobs.do_number')
    .orderBy('jobs.id')
    .limit(limit)
    .offset((page - 1) * limit)
    .execute();

  return rows.map(({ amount: sum, lines, reason, currency, ...job }) => ({
    ...job,
    currency: currency ?? actor.organisation.currency,
    price: {
      amount: sum === null ? null : Number(sum),
      lines: sum === null ? [] : (lines ?? []).map(lineOnWire),
      reason: job.calculation_status === 'unpriced' ? (reason ?? { code: 'no_card' }) : null,
    },
  }));
}

/** The number of matching jobs, and the sum of their own prices, for each invoice status. */
export function tallyPrices(tx: TenantTransaction, actor: Actor, filter: PriceFilter) {
  return selectPrices(tx, actor, filter)
    .select([
      statuses.invoice.as('invoice_status'),
      sql<number>`count(*)`.as('count'),
      sql<string>`coalesce(sum(${amount}), 0)`.as('amount'),
    ])
    .groupBy(sql`1`)
    .execute();
}

export async function listPricedIds(
  tx: TenantTransaction,
  actor: Actor,
  filter: PriceFilter,
): Promise<string[]> {
  const rows = await selectPrices(tx, actor, filter)
    .select('jobs.id')
    .limit(MAX_JOBS_PER_ACTION + 1)
    .execute();
  if (rows.length > MAX_JOBS_PER_ACTION)
    throw new ApiError('invalid_data', message('jobs.tooMany', { limit: MAX_JOBS_PER_ACTION }));
  return rows.map(({ id }) => id);
}
