import { groupBy } from '@kerbside/domain/lists/group-by';
import { priceOnWire } from '@kerbside/domain/pricing/price-line';
import { hasPeriodPrice } from '@kerbside/domain/pricing/price-period';
import { type SqlBool, sql } from 'kysely';
import { z } from 'zod';
import type { Actor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { isInvoiced } from '../jobs/views/price-columns';
import { checkFewEnough, type DateRange, finishedWithin } from './finished-jobs';
import { priceJobs, pricePeriods } from './price-jobs';
import { priceSchema } from './price-schemas';
import { readRates } from './read-rates';

export const periodPriceSchema = z
  .object({
    group_id: z.string().nullable(),
    group_name: z.string().nullable(),
    rate_card_id: z.string(),
    rate_card_name: z.string(),
    job_count: z.number().int(),
    price: priceSchema,
  })
  .meta({ id: 'PeriodPrice' });

/** What each client would be charged for the period itself, if its jobs that are pending were invoiced together. */
export async function listPeriods(
  tx: TenantTransaction,
  actor: Actor,
  { group_id, ...range }: DateRange & { group_id?: string },
): Promise<z.infer<typeof periodPriceSchema>[]> {
  const rates = await readRates(tx, actor.organisation);
  const cardIds = [...rates.cards.values()].filter(hasPeriodPrice).map(({ id }) => id);
  if (cardIds.length === 0) return [];
  const ofGroup = sql`jobs.group_id is not distinct from ${group_id === 'none' ? null : group_id}`;
  const where = sql<SqlBool>`${finishedWithin(actor, range)} and not ${isInvoiced} and ${group_id ? ofGroup : sql`true`}
    and jobs.id in (select job_id from job_prices where rate_card_id = ${anyOf(cardIds)})`;
  await checkFewEnough(tx, where);

  const clients = groupBy(await priceJobs(tx, rates, where), ({ job }) => job.group_id);
  const groups = await tx.db.selectFrom('groups').select(['id', 'name']).orderBy(sql`lower(name)`).execute();
  return [...groups, { id: null, name: null }].flatMap(({ id, name }) =>
    pricePeriods(rates, clients.get(id) ?? [])
      .filter(({ price }) => price.status === 'unpriced' || price.lines.length > 0)
      .map(({ card, jobCount, price }) => ({
        group_id: id,
        group_name: name,
        rate_card_id: card.id,
        rate_card_name: card.name,
        job_count: jobCount,
        price: priceOnWire(price),
      })),
  );
}
