import { VOID_FIELDS } from '@kerbside/domain/cash/cash-fields';
import { TextField } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { type CashEntry, useVoidCashEntryMutation } from '../generated/endpoints';
import { CashDialog } from './cash-dialog';
import { useMoney } from './use-money';

export function VoidDialog({ entry, onClose }: { entry: CashEntry; onClose(): void }) {
  const { t } = useTranslation('mf-jobs');
  const amount = useMoney().text(entry.amount);
  const [reverse] = useVoidCashEntryMutation();
  return (
    <CashDialog
      action="void"
      title={t(`cash.void.title.${entry.kind}`, {
        amount,
        name: entry.vehicle_name,
        number: entry.do_number,
      })}
      description={t('cash.void.description')}
      fields={VOID_FIELDS}
      initialValues={{ reason: '' }}
      save={(data) => reverse({ id: entry.id, body: { data } })}
      onClose={onClose}
    >
      <TextField name="reason" label={t('domain:cash.fields.reason')} required autoFocus autoComplete="off" />
    </CashDialog>
  );
}
