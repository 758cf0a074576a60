import { Alert, Button } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { useTranslation } from 'react-i18next';
import type { JobFormValues } from './form-values';

/** Drivers navigate to the pin, not the text. Only the editor knows whether a new address is a new place. */
export function OldPinAlert() {
  const { t } = useTranslation('mf-jobs');
  const { values, initialValues, setValues } = useFormikContext<JobFormValues>();
  const isChanged = (name: keyof JobFormValues) => values[name] !== initialValues[name];
  const hasOldPin = values.address_lat && !isChanged('address_lat') && !isChanged('address_lng');
  if (!hasOldPin || !isChanged('address')) return null;

  const remove = (
    <Button onClick={() => setValues({ ...values, address_lat: '', address_lng: '' })} sx={{ flexShrink: 0 }}>
      {t('form.oldPin.remove')}
    </Button>
  );
  return (
    <Alert severity="warning" action={remove} sx={{ mt: 1.5 }}>
      {t('form.oldPin.warning')}
    </Alert>
  );
}
