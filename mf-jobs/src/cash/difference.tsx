import { color, StatusChip } from '@kerbside/ui';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useMoney } from './use-money';

/** Short or over, in words. Null is a figure that the user may not see. */
export function Difference({ amount }: { amount: number | null }) {
  const { t } = useTranslation('mf-jobs');
  const money = useMoney();
  if (amount === null) return null;
  if (amount === 0) return <span style={{ color: color.textSecondary }}>{t('cash.even')}</span>;
  const words = { amount: money.text(Math.abs(amount)) };
  return amount < 0 ? (
    <StatusChip tone="failed" icon={ArrowDown} label={t('cash.short', words)} />
  ) : (
    <StatusChip tone="late" icon={ArrowUp} label={t('cash.over', words)} />
  );
}
