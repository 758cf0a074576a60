import { useProfile } from '@kerbside/platform';
import { Dialog, NeedsPlanState } from '@kerbside/ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Vehicle } from '../fleet/use-fleet';
import { VehicleDialog } from './vehicle-dialog';

interface AddVehicleDialogProps {
  vehicleCount: number;
  onSaved(vehicle: Vehicle): void;
  onClose(): void;
}

/** Says that the plan is full before anything is typed. */
export function AddVehicleDialog({ vehicleCount, ...props }: AddVehicleDialogProps) {
  const { t } = useTranslation('mf-map');
  const limit = useProfile().limits.vehicles ?? Number.POSITIVE_INFINITY;
  // Decided on opening: the vehicle being added may be the one that fills the plan.
  const [isFull] = useState(vehicleCount >= limit);
  if (!isFull) return <VehicleDialog {...props} />;
  return (
    <Dialog title={t('vehicles.add')} size="small" onClose={props.onClose}>
      <NeedsPlanState
        heading="h3"
        title={t('vehicles.limit.title')}
        description={t('vehicles.limit.description', { count: limit })}
      />
    </Dialog>
  );
}
