import type { PriceLine, UnpricedReason } from '@kerbside/domain/pricing/price-line';
import { Alert } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { PriceLines } from './price-lines';
import { usePriceWords } from './use-price-words';

interface PriceDetailProps {
  price: { amount: number | null; lines: PriceLine<number>[]; reason: UnpricedReason | null };
  currency?: string;
}

/** A price's lines, or why there is none. */
export function PriceDetail({ price: { amount, lines, reason }, currency }: PriceDetailProps) {
  const { t } = useTranslation('mf-billing-rates');
  const words = usePriceWords(currency);
  if (amount === null)
    return (
      <Alert severity={reason ? 'warning' : 'info'}>
        {reason ? words.reason(reason) : t('prices.notBillable')}
      </Alert>
    );
  if (lines.length === 0) return <Alert severity="info">{t('prices.summed')}</Alert>;
  return <PriceLines lines={lines} amount={amount} currency={currency} />;
}
