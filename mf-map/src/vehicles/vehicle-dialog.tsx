import { vehicleFieldLabelKey } from '@kerbside/domain/vehicles/vehicle-fields';
import { showFormErrors } from '@kerbside/platform';
import { Alert, Box, Button, Dialog, NumberField, TextField } from '@kerbside/ui';
import { Formik } from 'formik';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Vehicle } from '../fleet/use-fleet';
import { useCreateVehicleMutation, useUpdateVehicleMutation } from '../generated/endpoints';
import { vehicleSchema } from './vehicle-schema';

const CAPACITIES = ['capacity_kg', 'capacity_m3', 'capacity_units'] as const;
const FIELDS = ['name', 'kerbside_id', 'mobile_number', ...CAPACITIES] as const;
type FieldName = (typeof FIELDS)[number];

interface VehicleDialogProps {
  /** Absent when adding one. */
  vehicle?: Vehicle;
  onSaved(vehicle: Vehicle): void;
  onClose(): void;
}

export function VehicleDialog({ vehicle, onSaved, onClose }: VehicleDialogProps) {
  const { t } = useTranslation('mf-map');
  const [create] = useCreateVehicleMutation();
  const [update] = useUpdateVehicleMutation();
  const [initialValues] = useState(() =>
    Object.fromEntries(FIELDS.map((name) => [name, String(vehicle?.[name] ?? '')])),
  );
  const field = (name: FieldName) => ({ name, label: t(vehicleFieldLabelKey(name)), autoComplete: 'off' });

  function save(values: Record<string, string>) {
    // Only what was changed here is sent, so that a colleague's change to another field stands.
    const data = Object.fromEntries(
      Object.entries(values).filter(([name, text]) => text !== initialValues[name]),
    );
    return vehicle ? update({ id: vehicle.id, body: { data } }) : create({ body: { data } });
  }

  return (
    <Formik
      initialValues={initialValues}
      validationSchema={vehicleSchema(FIELDS, t)}
      // Leaving the empty first field to cancel must not raise an error that moves the button.
      validateOnBlur={false}
      onSubmit={async (values, form) => {
        const { data: reply, error } = await save(values);
        if (reply) onSaved(reply.data);
        else showFormErrors(error, values, form);
      }}
    >
      {({ handleSubmit, isSubmitting, status }) => (
        <Dialog
          title={vehicle ? t('vehicles.form.editTitle', { name: vehicle.name }) : t('vehicles.add')}
          size="small"
          onClose={onClose}
          onSubmit={handleSubmit}
          actions={
            <>
              <Button onClick={onClose}>{t('cancel')}</Button>
              <Button type="submit" variant="contained" loading={isSubmitting}>
                {t(vehicle ? 'vehicles.form.save' : 'vehicles.add')}
              </Button>
            </>
          }
        >
          <Box sx={{ display: 'grid', gap: 2 }}>
            {status && <Alert severity="error">{status}</Alert>}
            <TextField {...field('name')} required autoFocus />
            {!vehicle && (
              <TextField {...field('kerbside_id')} mono hint={t('vehicles.form.kerbsideIdHint')} />
            )}
            <TextField {...field('mobile_number')} type="tel" />
            <Box sx={{ display: 'grid', gridTemplateColumns: { sm: 'repeat(3, 1fr)' }, gap: 2 }}>
              {CAPACITIES.map((name) => (
                <NumberField key={name} {...field(name)} />
              ))}
            </Box>
          </Box>
        </Dialog>
      )}
    </Formik>
  );
}
