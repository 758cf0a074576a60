import { PAYMENT_FIELDS, PAYMENT_METHODS, type PaymentMethod } from '@kerbside/domain/cash/cash-fields';
import { useVehicleList } from '@kerbside/platform';
import { RadioGroupField, SelectField, TextField } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { useRecordPaymentMutation } from '../generated/endpoints';
import { AmountField } from './amount-field';
import { CashDialog } from './cash-dialog';
import { useMoney } from './use-money';

interface PaymentDialogProps {
  job: { id: string; do_number: string; unpaid: number };
  onClose(): void;
}

/** Records money that was taken at a door and that the driver's phone did not report. */
export function PaymentDialog({ job, onClose }: PaymentDialogProps) {
  const { t } = useTranslation('mf-jobs');
  const money = useMoney();
  const vehicles = useVehicleList();
  const [record] = useRecordPaymentMutation();
  return (
    <CashDialog
      action="pay"
      title={t('cash.pay.title', { number: job.do_number })}
      description={t('cash.pay.description', { amount: money.text(Math.max(0, job.unpaid)) })}
      fields={PAYMENT_FIELDS}
      initialValues={{
        amount: money.toType(job.unpaid),
        method: 'cash' as PaymentMethod,
        vehicle_id: '',
        notes: '',
      }}
      save={(values) =>
        record({ body: { data: { ...values, job_id: job.id, vehicle_id: values.vehicle_id || undefined } } })
      }
      onClose={onClose}
    >
      <AmountField />
      <RadioGroupField
        name="method"
        label={t('domain:cash.fields.method')}
        inline
        options={PAYMENT_METHODS.map((value) => ({ value, label: t(`domain:cash.methods.${value}`) }))}
      />
      <SelectField
        name="vehicle_id"
        label={t('cash.pay.takenBy')}
        hint={vehicles.error}
        options={[{ value: '', label: t('cash.pay.ownDriver') }, ...vehicles.options]}
      />
      <TextField name="notes" label={t('domain:cash.fields.notes')} multiline />
    </CashDialog>
  );
}
