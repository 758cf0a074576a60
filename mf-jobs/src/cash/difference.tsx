import { color, StatusChip } from '@kerbside/ui';
import { ArrowDown, ArrowUp, Clock } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useMoney } from './use-money';

interface DifferenceProps {
  /** Null is a figure that the user may not see. */
  amount: number | null;
  /** Cash that nobody has counted yet is not short. */
  isAwaited?: boolean;
}

/** Short or over, in words. */
export function Difference({ amount, isAwaited }: DifferenceProps) {
  const { t } = useTranslation('mf-jobs');
  const money = useMoney();
  if (amount === null) return null;
  if (amount === 0) return <span style={{ color: color.textSecondary }}>{t('cash.even')}</span>;
  const words = { amount: money.text(Math.abs(amount)) };
  if (amount < 0 && isAwaited)
    return <StatusChip tone="unassigned" icon={Clock} label={t('cash.awaited', words)} />;
  return amount < 0 ? (
    <StatusChip tone="failed" icon={ArrowDown} label={t('cash.short', words)} />
  ) : (
    <StatusChip tone="late" icon={ArrowUp} label={t('cash.over', words)} />
  );
}
