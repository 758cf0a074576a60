import Big from 'big.js';
import { type JobFacts, type PricingTerms, quantityOf } from './job-facts';
import { type Applied, addAmounts, addMultipliers, addPercentages, applyToJob } from './modifiers';
import {
  isUnpriced,
  type PriceLine,
  percentOf,
  Tally,
  type Unpriced,
  type UnpricedReason,
  unpriced,
} from './price-line';
import { addScale } from './ranges';
import { foldText, type RateCard, type WholeCard } from './rate-card';

/** What a job brings to its period's price, as decimal text. A failed job brings the card's share of each. */
export interface PeriodShare {
  /** Towards the sum that a summed card's scale prices. */
  quantity: string;
  /** Its price before percentages, which a period's percentages are of. */
  before_percentages: string;
  /** Its price before the COD fee, which counts towards a period's minimum charge. */
  before_cod: string;
}

export interface Priced {
  status: 'priced';
  lines: PriceLine[];
  amount: string;
  share: PeriodShare;
}

/** A failed job is not billable when its card gives it no share. */
export type JobPrice = Priced | Unpriced | { status: 'not_billable' };

/** Raises a sum to the minimum charge. Discounts never take a price below nothing. */
export function addMinimum(tally: Tally, card: RateCard, sum: Big, minimum: number | null): void {
  const floor = minimum ?? 0;
  if (sum.lt(floor))
    tally.add('minimum', card, new Big(floor).minus(sum), { rate: floor, applied_to: sum.toNumber() });
}

function addCodFee(tally: Tally, card: RateCard, { payment_amount }: JobFacts): void {
  if (!card.cod || !Number(payment_amount)) return;
  const { percent, minimum } = card.cod;
  const fee = percentOf(payment_amount ?? 0, percent);
  const details = { rate: percent, applied_to: Number(payment_amount) };
  if (fee.lt(minimum)) tally.add('cod', card, minimum, { ...details, is_minimum: true });
  else tally.add('cod', card, fee, details);
}

function otherItemType({ name, item_type }: RateCard, facts: JobFacts): UnpricedReason | null {
  return item_type && facts.item_type && foldText(item_type) !== foldText(facts.item_type)
    ? { code: 'other_item_type', rule_name: name, subject: facts.item_type }
    : null;
}

/** Base, multipliers, additions, percentages, minimum charge; then a failed job's share, or the COD fee. */
export function priceJob(card: WholeCard, facts: JobFacts, terms: PricingTerms): JobPrice {
  if (facts.is_failed && card.failed_percent === 0) return { status: 'not_billable' };
  const mismatch = otherItemType(card, facts);
  if (mismatch) return unpriced(mismatch);

  const tally = new Tally(terms.digits);
  const isSummed = card.calculation === 'per_period';
  if (card.base_price !== null) tally.add('base', card, card.base_price);
  let quantity = new Big(0);
  if (card.scale) {
    const measured = quantityOf(card.scale, facts, terms);
    if (!measured)
      return unpriced({ code: 'missing_quantity', rule_name: card.name, subject: card.scale.variable });
    const refusal = isSummed ? undefined : addScale(tally, card, card.scale, measured);
    if (refusal) return refusal;
    quantity = measured;
  }

  const applied: Applied[] = [];
  for (const modifier of card.modifiers) {
    const found = applyToJob(modifier, facts, terms);
    if (isUnpriced(found)) return found;
    if (found) applied.push(found);
  }
  // A summed card's job may have no price of its own, and a share of nothing is no line.
  if (tally.lines.length > 0) addMultipliers(tally, applied);
  addAmounts(tally, applied);
  const beforePercentages = tally.sum;
  if (tally.lines.length > 0) addPercentages(tally, applied, beforePercentages);
  if (!isSummed) addMinimum(tally, card, tally.sum, card.minimum_charge);

  if (facts.is_failed) return failedPrice(card, tally, quantity, beforePercentages);
  const share = {
    quantity: quantity.toFixed(),
    before_percentages: beforePercentages.toFixed(),
    before_cod: tally.amount,
  };
  addCodFee(tally, card, facts);
  return { status: 'priced', lines: tally.lines, amount: tally.amount, share };
}

function failedPrice(card: RateCard, full: Tally, quantity: Big, beforePercentages: Big): Priced {
  const { failed_percent: rate } = card;
  const tally = new Tally(full.digits);
  if (full.lines.length > 0)
    tally.add('failed', card, percentOf(full.sum, rate), { rate, applied_to: full.sum.toNumber() });
  const share = {
    quantity: percentOf(quantity, rate).toFixed(),
    before_percentages: percentOf(beforePercentages, rate).round(full.digits).toFixed(),
    before_cod: tally.amount,
  };
  return { status: 'priced', lines: tally.lines, amount: tally.amount, share };
}
