import Big from 'big.js';
import { type Tally, type Unpriced, unpriced } from './price-line';
import type { Bounds, Measure, RateCard, Scale } from './rate-card';

export function isInRange({ min, max }: Bounds, quantity: Big): boolean {
  return (min === 0 || quantity.gt(min)) && (max === null || quantity.lte(max));
}

/** How much of a quantity lies within the range. */
export function unitsWithin({ min, max }: Bounds, quantity: Big): Big {
  if (quantity.lte(min)) return new Big(0);
  return (max !== null && quantity.gt(max) ? new Big(max) : quantity).minus(min);
}

export function stepUp(quantity: Big, { step }: Pick<Measure, 'step'>): Big {
  if (!step) return quantity;
  const over = quantity.mod(step);
  return over.eq(0) ? quantity : quantity.minus(over).plus(step);
}

/** Adds the lines that a card's scale gives for a quantity, or says that no range holds it. */
export function addScale(tally: Tally, card: RateCard, scale: Scale, measured: Big): Unpriced | undefined {
  const quantity = stepUp(measured, scale);
  const { unit, method, ranges } = scale;
  const reached = ranges.findIndex((range) => isInRange(range, quantity));
  if (reached < 0)
    return unpriced({ code: 'out_of_range', rule_name: card.name, quantity: quantity.toNumber(), unit });

  for (const { min, max, price } of ranges.slice(method === 'graduated' ? 0 : reached, reached + 1)) {
    const range = { min, max };
    const units = method === 'graduated' ? unitsWithin(range, quantity) : quantity;
    const details = { quantity: units.toNumber(), unit, range };
    if (method === 'flat') tally.add('band', card, price, details);
    else tally.add('usage', card, units.times(price), { ...details, rate: price });
  }
}
