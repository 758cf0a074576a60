import { chargeName } from '@kerbside/domain/invoices/invoice-charges';
import { color, hairline, styled } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { Invoice } from '../../generated/endpoints';
import { usePriceWords } from '../../prices/use-price-words';
import { useInvoiceWords } from '../use-invoice-words';

const Table = styled('table')(({ theme }) => ({
  ...theme.typography.body1,
  width: '100%',
  borderCollapse: 'collapse',
  '& th, & td': { padding: '8px 0', textAlign: 'right', fontWeight: 400 },
  '& th + th, & td': { width: '1%', paddingLeft: 24, whiteSpace: 'nowrap' },
  '& thead th': { ...theme.typography.body2, color: color.textSecondary, fontWeight: 500 },
  '& thead tr, & tbody tr': { borderBottom: hairline, '& > th:first-of-type': { textAlign: 'left' } },
  '& tbody th': { overflowWrap: 'anywhere' },
  '& tfoot th, & tfoot td': { paddingBottom: 0 },
  '& tfoot tr:last-of-type > *': { ...theme.typography.h2 },
}));

type Sums = Pick<Invoice, 'charges' | 'currency' | 'subtotal' | 'tax_name' | 'tax_percent' | 'tax' | 'total'>;

/** A subtotal for each modifier and each kind of a card's lines, then the tax and the total. */
export function ChargesTable({ charges, currency, subtotal, tax_name, tax_percent, tax, total }: Sums) {
  const { t } = useTranslation('pricing');
  const { t: own, term } = useInvoiceWords();
  const { money, number } = usePriceWords(currency);
  const totals = [
    [term('subtotal'), subtotal],
    [term('taxAt', { name: tax_name, percent: number(tax_percent) }), tax],
    [term('total'), total],
  ] as const;
  return (
    <Table aria-label={own('sheet.charges')}>
      <thead>
        <tr>
          <th scope="col">{term('description')}</th>
          <th scope="col">{term('jobs')}</th>
          <th scope="col">{term('amount')}</th>
        </tr>
      </thead>
      <tbody>
        {charges.map((charge) => (
          <tr key={`${charge.kind} ${charge.rule_id}`}>
            <th scope="row">{chargeName(charge, (key, params) => t(key, { ...params }))}</th>
            <td>{number(charge.job_count)}</td>
            <td>{money(charge.amount)}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        {totals.map(([label, amount]) => (
          <tr key={label}>
            <th scope="row" colSpan={2}>
              {label}
            </th>
            <td>{money(amount)}</td>
          </tr>
        ))}
      </tfoot>
    </Table>
  );
}
