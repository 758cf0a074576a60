import Big from 'big.js';
import { sumOf } from '../cash/money';
import type { PricingTerms } from './job-facts';
import { type Applied, addAmounts, addMultipliers, addPercentages } from './modifiers';
import { addMinimum, type PeriodShare } from './price-job';
import { type PriceLine, Tally, type Unpriced } from './price-line';
import { addScale, isInRange } from './ranges';
import type { Modifier, WholeCard, WholeModifier } from './rate-card';

export type PeriodPrice = { status: 'priced'; lines: PriceLine[]; amount: string } | Unpriced;

const fixed = (modifier: WholeModifier): Applied => ({ modifier, value: modifier.value ?? 0 });

/** True of a modifier that is the same for every job, and so can be applied to a sum of them. */
export function isForEveryJob({ tags, measure, lookup_table_id }: Modifier): boolean {
  return tags.length === 0 && !measure && !lookup_table_id;
}

export function hasPeriodPrice({ calculation, modifiers }: WholeCard): boolean {
  return calculation === 'per_period' || modifiers.some(({ granularity }) => granularity === 'per_period');
}

/**
 * What one client owes on one card for a period, on top of its jobs' own prices: a summed scale, the modifiers
 * that are charged once a period, and a summed card's minimum. Most cards give no line.
 */
export function pricePeriod(card: WholeCard, shares: PeriodShare[], terms: PricingTerms): PeriodPrice {
  const tally = new Tally(terms.digits);
  const total = (name: keyof PeriodShare) => sumOf(shares.map((share) => share[name]));
  const count = new Big(shares.length);
  const once = card.modifiers
    .filter(({ granularity, range }) => granularity === 'per_period' && (!range || isInRange(range, count)))
    .map(fixed);
  const scale = card.calculation === 'per_period' ? card.scale : null;
  if (shares.length === 0 || (!scale && once.length === 0))
    return { status: 'priced', lines: [], amount: tally.amount };

  const refusal = scale && addScale(tally, card, scale, total('quantity'));
  if (refusal) return refusal;
  const everyJob = card.modifiers
    .filter((modifier) => scale && modifier.granularity === 'per_job' && isForEveryJob(modifier))
    .map(fixed);
  addMultipliers(tally, everyJob);
  const scaled = tally.sum;
  addAmounts(tally, once);
  const beforePercentages = tally.sum.plus(total('before_percentages'));
  addPercentages(tally, everyJob, scaled);
  addPercentages(tally, once, beforePercentages);
  addMinimum(tally, card, tally.sum.plus(total('before_cod')), scale && card.minimum_charge);
  return { status: 'priced', lines: tally.lines, amount: tally.amount };
}
