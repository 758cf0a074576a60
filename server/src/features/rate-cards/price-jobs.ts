import { groupBy } from '@kerbside/domain/lists/group-by';
import { type JobPrice, priceJob } from '@kerbside/domain/pricing/price-job';
import { unpriced } from '@kerbside/domain/pricing/price-line';
import { type PeriodPrice, pricePeriod } from '@kerbside/domain/pricing/price-period';
import type { WholeCard } from '@kerbside/domain/pricing/rate-card';
import type { Expression, SqlBool } from 'kysely';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { type JobToPrice, readFacts } from './read-facts';
import { cardFor, type Rates } from './read-rates';

export interface PricedJob {
  job: JobToPrice;
  card: WholeCard | null;
  price: JobPrice;
}

function priceWith(card: WholeCard | null, job: JobToPrice, { terms }: Rates): JobPrice {
  if (job.status === 'cancelled' || job.status === 'return') return { status: 'not_billable' };
  return card ? priceJob(card, job, terms) : unpriced({ code: 'no_card' });
}

/** Prices the jobs that match a condition on `jobs` as they are now. It makes one query and writes nothing. */
export async function priceJobs(
  tx: TenantTransaction,
  rates: Rates,
  where: Expression<SqlBool>,
): Promise<PricedJob[]> {
  return (await readFacts(tx, rates, where)).map((job) => {
    const card = cardFor(rates, job);
    return { job, card, price: priceWith(card, job, rates) };
  });
}

export interface PricedPeriod {
  card: WholeCard;
  jobCount: number;
  price: PeriodPrice;
}

/** For one client's jobs: each card that priced some of them, and what it adds for the period. */
export function pricePeriods(rates: Rates, jobs: Pick<PricedJob, 'card' | 'price'>[]): PricedPeriod[] {
  const periods = [...groupBy(jobs, ({ card }) => card)].flatMap(([card, own]) => {
    const shares = own.flatMap(({ price }) => (price.status === 'priced' ? [price.share] : []));
    if (!card || shares.length === 0) return [];
    return [{ card, jobCount: shares.length, price: pricePeriod(card, shares, rates.terms) }];
  });
  return periods.sort((a, b) => a.card.name.localeCompare(b.card.name));
}
