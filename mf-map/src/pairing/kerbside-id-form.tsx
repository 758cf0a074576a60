import { vehicleFieldLabelKey } from '@kerbside/domain/vehicles/vehicle-fields';
import { showFormErrors } from '@kerbside/platform';
import { Alert, Box, Button, TextField, Typography } from '@kerbside/ui';
import { Form, Formik } from 'formik';
import { useTranslation } from 'react-i18next';
import { useUpdateVehicleMutation } from '../generated/endpoints';
import { vehicleSchema } from '../vehicles/vehicle-schema';

export function KerbsideIdForm({ vehicleId, onPaired }: { vehicleId: string; onPaired(): void }) {
  const { t } = useTranslation('mf-map');
  const [update] = useUpdateVehicleMutation();
  return (
    <Formik
      initialValues={{ kerbside_id: '' }}
      validationSchema={vehicleSchema(['kerbside_id'], t, { required: true })}
      validateOnBlur={false}
      onSubmit={async (data, form) => {
        const { error } = await update({ id: vehicleId, body: { data } });
        if (error) showFormErrors(error, data, form);
        else onPaired();
      }}
    >
      {({ isSubmitting, status }) => (
        <Form noValidate>
          <Typography variant="h3">{t('pairing.id.heading')}</Typography>
          <Box sx={{ display: 'flex', alignItems: 'start', gap: 1, mt: 1 }}>
            <TextField
              name="kerbside_id"
              label={t(vehicleFieldLabelKey('kerbside_id'))}
              placeholder={t(vehicleFieldLabelKey('kerbside_id'))}
              hint={t('pairing.id.hint', { address: `${window.location.host}/driver/` })}
              hideLabel
              mono
              autoComplete="off"
              sx={{ flex: 1 }}
            />
            <Button type="submit" loading={isSubmitting}>
              {t('pairing.id.submit')}
            </Button>
          </Box>
          {status && (
            <Alert severity="error" sx={{ mt: 1 }}>
              {status}
            </Alert>
          )}
        </Form>
      )}
    </Formik>
  );
}
