import { COLLECTION_FIELDS } from '@kerbside/domain/cash/cash-fields';
import { TextField } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { type DriverCashUp, useRecordCollectionMutation } from '../generated/endpoints';
import { AmountField } from './amount-field';
import { CashDialog } from './cash-dialog';
import { useMoney } from './use-money';

interface CollectionDialogProps {
  date: string;
  driver: DriverCashUp;
  onClose(): void;
}

export function CollectionDialog({ date, driver, onClose }: CollectionDialogProps) {
  const { t } = useTranslation('mf-jobs');
  const money = useMoney();
  const [record] = useRecordCollectionMutation();
  return (
    <CashDialog
      action="collect"
      title={t('cash.collect.title', { name: driver.vehicle_name })}
      description={t('cash.collect.description', {
        taken: money.text(driver.cash),
        handedIn: money.text(driver.handed_in),
      })}
      fields={COLLECTION_FIELDS}
      initialValues={{ amount: money.toType(-(driver.desk_difference ?? 0)), notes: '' }}
      save={(values) => record({ body: { data: { ...values, vehicle_id: driver.vehicle_id ?? '', date } } })}
      onClose={onClose}
    >
      <AmountField />
      <TextField name="notes" label={t('domain:cash.fields.notes')} multiline />
    </CashDialog>
  );
}
