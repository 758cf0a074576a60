import { PAYMENT_METHODS } from '@kerbside/domain/cash/cash-fields';
import { Box, InputBase, SegmentedControl, size, Typography } from '@kerbside/ui';
import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import type { ProofDraft } from '../storage/phone-database';
import { readAmount } from './read-numbers';

type Payment = NonNullable<ProofDraft['payment']>;

interface PaymentFieldProps {
  payment: Payment;
  onChange(payment: Payment): void;
}

const thumbSized = {
  display: 'grid',
  '& label': { display: 'grid', placeItems: 'center', minHeight: size.touchTarget, fontSize: 16 },
};

export function PaymentField({ payment, onChange }: PaymentFieldProps) {
  const { t } = useTranslation('driver');
  const id = useId();
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: 1 }}>
      <Typography component="label" htmlFor={id} variant="h2" sx={{ gridColumn: '1 / -1' }}>
        {t('payment.taken')}
      </Typography>
      <InputBase
        id={id}
        value={payment.amount}
        error={readAmount(payment.amount) === null}
        autoComplete="off"
        onChange={({ target }) => onChange({ ...payment, amount: target.value })}
        inputProps={{ inputMode: 'decimal', maxLength: 15 }}
      />
      <Box sx={thumbSized}>
        <SegmentedControl
          label={t('domain:cash.fields.method')}
          options={PAYMENT_METHODS.map((value) => ({ value, label: t(`domain:cash.methods.${value}`) }))}
          value={payment.method}
          onChange={(method) => onChange({ ...payment, method })}
        />
      </Box>
    </Box>
  );
}
