import { useUnits } from '@kerbside/platform';
import { useTranslation } from 'react-i18next';
import type { VehicleEvent } from '../generated/endpoints';

/** Words what a vehicle did, without its name. */
export function useEventText(): (event: VehicleEvent) => string {
  const { t } = useTranslation('mf-map');
  const { speed } = useUnits();
  return ({ kind, measured, allowed, geofence_name }) =>
    t(`alerts.texts.${kind}`, {
      speed: speed(measured ?? 0),
      limit: speed(allowed ?? 0),
      minutes: measured,
      geofence: geofence_name,
    });
}
