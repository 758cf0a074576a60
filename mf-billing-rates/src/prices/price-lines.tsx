import type { PriceLine } from '@kerbside/domain/pricing/price-line';
import { color, hairline, styled } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { usePriceWords } from './use-price-words';

const Table = styled('table')(({ theme }) => ({
  ...theme.typography.body2,
  width: '100%',
  borderCollapse: 'collapse',
  '& th, & td': { padding: '7px 0', borderBottom: hairline, verticalAlign: 'top' },
  '& th': { textAlign: 'left', fontWeight: 500, overflowWrap: 'anywhere' },
  '& th span': { display: 'block', fontWeight: 400, color: color.textSecondary },
  '& td': { paddingLeft: 16, textAlign: 'right', whiteSpace: 'nowrap' },
  '& tfoot th, & tfoot td': { borderBottom: 0, fontWeight: 600 },
}));

interface PriceLinesProps {
  lines: PriceLine<string | number>[];
  /** Their sum, shown as the last row. */
  amount?: string | number;
  currency?: string;
}

/** A price opened into its lines: each names its rule and shows its arithmetic. */
export function PriceLines({ lines, amount, currency }: PriceLinesProps) {
  const { t } = useTranslation('pricing');
  const words = usePriceWords(currency);
  return (
    <Table aria-label={t('lines.heading')}>
      <tbody>
        {lines.map((line) => (
          <tr key={`${line.kind} ${line.rule_id} ${line.range?.min}`}>
            <th scope="row">
              {line.rule_name} <span>{words.line(line)}</span>
            </th>
            <td>{words.money(line.amount)}</td>
          </tr>
        ))}
      </tbody>
      {amount !== undefined && (
        <tfoot>
          <tr>
            <th scope="row">{t('lines.total')}</th>
            <td>{words.money(amount)}</td>
          </tr>
        </tfoot>
      )}
    </Table>
  );
}
