import { errorMessage } from '@kerbside/platform';
import { useToast } from '@kerbside/ui';
import { useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import type { Vehicle } from '../fleet/use-fleet';
import { useUpdateVehicleMutation } from '../generated/endpoints';

/** Makes a vehicle active or inactive at once, with Undo. */
export function useSetActive() {
  const { t } = useTranslation('mf-map');
  const toast = useToast();
  const [update] = useUpdateVehicleMutation();
  return useCallback(
    async function setActive(vehicle: Vehicle, isActive: boolean, isUndo = false): Promise<void> {
      const { id, name, progress } = vehicle;
      const { error } = await update({ id, body: { data: { disabled: !isActive } } });
      if (error) return toast({ severity: 'error', message: errorMessage(error) });
      const count = isActive ? 0 : progress.total - progress.finished;
      toast({
        message: t(isActive ? 'vehicles.activated' : 'vehicles.deactivated', { name, count }),
        onUndo: isUndo ? undefined : () => setActive(vehicle, !isActive, true),
      });
    },
    [t, toast, update],
  );
}
