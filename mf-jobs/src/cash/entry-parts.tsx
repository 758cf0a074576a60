import { usePermission } from '@kerbside/platform';
import { Button, color } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { CashEntry } from '../generated/endpoints';
import { useMoney } from './use-money';

export function entryKindKey({ kind, method, reverses_id }: CashEntry): string {
  return `cash.${reverses_id ? 'voids' : 'entries'}.${kind === 'payment' ? method : kind}`;
}

export function EntryAmount({ entry }: { entry: CashEntry }) {
  const text = useMoney().text(entry.amount);
  return entry.is_voided ? <s style={{ color: color.textSecondary }}>{text}</s> : <span>{text}</span>;
}

/** The button that voids an entry, or the word that it has been. */
export function VoidControl({ entry, onVoid }: { entry: CashEntry; onVoid(entry: CashEntry): void }) {
  const { t } = useTranslation('mf-jobs');
  const canVoid = usePermission('cod.void');
  const amount = useMoney().text(entry.amount);
  if (entry.is_voided) return <span style={{ color: color.textSecondary }}>{t('cash.void.past')}</span>;
  if (!canVoid || entry.reverses_id) return null;
  return (
    <Button
      variant="text"
      size="small"
      aria-label={t('cash.void.named', { amount })}
      onClick={() => onVoid(entry)}
    >
      {t('cash.void.action')}
    </Button>
  );
}
