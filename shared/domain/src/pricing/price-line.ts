import Big from 'big.js';
import type { Bounds, Unit } from './rate-card';

/** In the order that they are worked out. */
export const LINE_KINDS = [
  'base',
  'band',
  'usage',
  'multiplier',
  'addition',
  'percentage',
  'minimum',
  'failed',
  'cod',
] as const;
export type LineKind = (typeof LINE_KINDS)[number];

/** One step of a price. Its amount is decimal text, and a number on the wire. */
export interface PriceLine<Amount = string> {
  kind: LineKind;
  /** The card or modifier that gave it. */
  rule_id: string;
  rule_name: string;
  /** What it adds, in whole minor units. */
  amount: Amount;
  /** A unit price, a multiplier, a percentage or a minimum. */
  rate?: number;
  /** The sum that a multiplier, a percentage or a minimum was applied to. */
  applied_to?: number;
  quantity?: number;
  unit?: Unit;
  range?: Bounds;
  /** The zone, vehicle mode or geofence that was looked up. */
  key?: { kind: 'zones' | 'vehicle_modes' | 'geofences' | 'elsewhere'; name: string };
  /** Set when a COD fee was raised to the card's minimum. */
  is_minimum?: boolean;
  /** Set when its figures are left out, as they rest on a field that is hidden from the reader. */
  is_withheld?: boolean;
}

export const UNPRICED_CODES = [
  'no_card',
  'other_item_type',
  'missing_quantity',
  'out_of_range',
  'missing_key',
  'unlisted_key',
] as const;

/** Why there is no price. `subject` is the variable, lookup basis or item type at fault. */
export interface UnpricedReason {
  code: (typeof UNPRICED_CODES)[number];
  rule_name?: string;
  subject?: string;
  key?: PriceLine['key'];
  quantity?: number;
  unit?: Unit;
}

export interface Unpriced {
  status: 'unpriced';
  reason: UnpricedReason;
}

export const unpriced = (reason: UnpricedReason): Unpriced => ({ status: 'unpriced', reason });

export const isUnpriced = (value: unknown): value is Unpriced => Object(value).status === 'unpriced';

/** Half up, away from zero, to a minor unit of that many digits. */
export function roundMoney(amount: Big.BigSource, digits: number): Big {
  return new Big(amount).round(digits, Big.roundHalfUp);
}

export function percentOf(amount: Big.BigSource, percent: Big.BigSource): Big {
  return new Big(amount).times(percent).times('0.01');
}

export function lineOnWire(line: PriceLine): PriceLine<number> {
  return { ...line, amount: Number(line.amount) };
}

/** A job's or a period's price, as the API and the screens have it. */
export function priceOnWire(
  price: { status: 'priced'; lines: PriceLine[]; amount: string } | Unpriced | { status: 'not_billable' },
) {
  if (price.status === 'priced')
    return { amount: Number(price.amount), lines: price.lines.map(lineOnWire), reason: null };
  return { amount: null, lines: [], reason: price.status === 'unpriced' ? price.reason : null };
}

type LineDetails = Omit<PriceLine, 'kind' | 'rule_id' | 'rule_name' | 'amount'>;

/** Collects lines, rounding each, and keeps their sum. */
export class Tally {
  readonly lines: PriceLine[] = [];
  sum = new Big(0);

  constructor(readonly digits: number) {}

  add(kind: LineKind, rule: { id: string; name: string }, exact: Big.BigSource, details?: LineDetails): void {
    const amount = roundMoney(exact, this.digits);
    this.sum = this.sum.plus(amount);
    this.lines.push({
      kind,
      rule_id: rule.id,
      rule_name: rule.name,
      amount: amount.toFixed(this.digits),
      ...details,
    });
  }

  get amount(): string {
    return this.sum.toFixed(this.digits);
  }
}
