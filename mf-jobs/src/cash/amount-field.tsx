import { NumberField } from '@kerbside/ui';
import type { FocusEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useMoney } from './use-money';

/** It starts as what is owed, selected, so that typing what was counted replaces it. */
const selectsOnFocus = {
  onFocus: ({ target }: FocusEvent<HTMLInputElement | HTMLTextAreaElement>) => target.select(),
};

export function AmountField() {
  const { t } = useTranslation('mf-jobs');
  return (
    <NumberField
      name="amount"
      label={t('domain:cash.fields.amount')}
      required
      autoFocus
      endAdornment={useMoney().currency}
      inputProps={selectsOnFocus}
    />
  );
}
