import Big from 'big.js';
import { minorDigits, sumOf } from '../cash/money';

/** Exact decimals, as text. */
export interface Totals {
  subtotal: string;
  tax: string;
  total: string;
}

interface Taxed {
  tax_percent: string;
  currency: string;
}

const toTotals = (subtotal: Big, tax: Big): Totals => ({
  subtotal: subtotal.toFixed(),
  tax: tax.toFixed(),
  total: subtotal.plus(tax).toFixed(),
});

function taxOn(subtotal: Big, { tax_percent, currency }: Taxed): Big {
  return subtotal.times(tax_percent).times('0.01').round(minorDigits(currency), Big.roundHalfUp);
}

/** Tax is worked out once, on the subtotal. */
export function invoiceTotals(subtotal: Big.BigSource, invoice: Taxed): Totals {
  return toTotals(new Big(subtotal), taxOn(new Big(subtotal), invoice));
}

type Credit = { subtotal: Big.BigSource; tax: Big.BigSource };

/** What an invoice's credit notes have left of its subtotal. */
export function uncredited(subtotal: Big.BigSource, credits: Credit[]): Big {
  return new Big(subtotal).minus(sumOf(credits.map((credit) => credit.subtotal)));
}

/**
 * Tax is worked out on all that has been credited, less what earlier notes gave back. So notes that add up to the
 * subtotal give back exactly the invoice's tax, however each would round alone.
 */
export function creditTotals(subtotal: Big.BigSource, invoice: Taxed, earlier: Credit[]): Totals {
  const credited = sumOf([subtotal, ...earlier.map((credit) => credit.subtotal)]);
  return toTotals(new Big(subtotal), taxOn(credited, invoice).minus(sumOf(earlier.map(({ tax }) => tax))));
}
