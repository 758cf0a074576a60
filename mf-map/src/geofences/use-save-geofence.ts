import { showFormErrors } from '@kerbside/platform';
import { useToast } from '@kerbside/ui';
import type { FormikHelpers } from 'formik';
import { useTranslation } from 'react-i18next';
import { type Geofence, useCreateGeofenceMutation, useUpdateGeofenceMutation } from '../generated/endpoints';
import { type GeofenceValues, readArea } from './geofence-values';

export function useSaveGeofence(geofence: Geofence | undefined, onSaved: () => void) {
  const { t } = useTranslation('mf-map');
  const toast = useToast();
  const [create] = useCreateGeofenceMutation();
  const [update] = useUpdateGeofenceMutation();

  return async (values: GeofenceValues, form: FormikHelpers<GeofenceValues>) => {
    const { name, all_vehicles, vehicle_ids } = values;
    const area = readArea(values);
    if (!area) return;
    const body = { data: { name, area, all_vehicles, vehicle_ids } };
    const { error } = await (geofence ? update({ id: geofence.id, body }) : create({ body }));
    if (error) return showFormErrors(error, values, form);
    toast({ message: t('geofences.saved', { name }) });
    onSaved();
  };
}
