import { serverNow, skipToken } from '@kerbside/api';
import { usePermission, useToday } from '@kerbside/platform';
import { useToast } from '@kerbside/ui';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useListVehicleEventsQuery, type VehicleEvent } from '../generated/endpoints';
import { useEventText } from './use-event-text';

/** An older alert came in a phone's backlog, and belongs in the list alone. */
const RECENT_MS = 300_000;

/** Points out speeding and standing still as they are reported. */
export function useAlertToasts(onShow: () => void): void {
  const { t } = useTranslation('mf-map');
  const toast = useToast();
  const describe = useEventText();
  const date = useToday();
  const search = { date, kinds: 'speeding,standing', limit: 1 };
  const { currentData } = useListVehicleEventsQuery(usePermission('vehicles.view') ? search : skipToken);
  const knownCount = useRef<number>(undefined);

  const announce = useEffectEvent((event: VehicleEvent) => {
    if (serverNow().getTime() - Date.parse(event.happened_at) > RECENT_MS) return;
    toast({
      message: t('alerts.toast', { name: event.vehicle_name, text: describe(event) }),
      action: { label: t('alerts.show'), onClick: onShow },
    });
  });
  useEffect(() => {
    const [newest] = currentData?.data ?? [];
    if (newest && currentData && currentData.total_count > (knownCount.current ?? Number.POSITIVE_INFINITY))
      announce(newest);
    knownCount.current = currentData?.total_count;
  }, [currentData]);
}
