import type { ClientDetails } from '@kerbside/domain/invoices/invoice-fields';
import type { Totals } from '@kerbside/domain/invoices/invoice-totals';
import { lineOnWire } from '@kerbside/domain/pricing/price-line';
import type { SumsView } from './schemas';
import type { InvoiceJobRow, InvoiceRow } from './tables';

// Decimal text becomes JSON numbers here.

export const totalsView = ({ subtotal, tax, total }: Totals) => ({
  subtotal: Number(subtotal),
  tax: Number(tax),
  total: Number(total),
});

export function sumsView(sums: Pick<InvoiceRow, keyof SumsView>): SumsView {
  return {
    currency: sums.currency,
    job_count: sums.job_count,
    charges: sums.charges.map((charge) => ({ ...charge, amount: Number(charge.amount) })),
    period_prices: sums.period_prices.map(pricedView),
    tax_name: sums.tax_name,
    tax_percent: Number(sums.tax_percent),
    ...totalsView(sums),
  };
}

export function pricedView<Priced extends Pick<InvoiceJobRow, 'lines' | 'amount'>>({
  lines,
  amount,
  ...rest
}: Priced) {
  return { ...rest, lines: lines.map(lineOnWire), amount: Number(amount) };
}

export function clientView(client: ClientDetails) {
  const { tax_percent } = client;
  return { ...client, tax_percent: tax_percent === null ? null : Number(tax_percent) };
}
