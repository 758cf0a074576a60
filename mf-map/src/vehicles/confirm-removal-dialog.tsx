import { errorMessage } from '@kerbside/platform';
import { ConfirmDialog, useToast } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { Vehicle } from '../fleet/use-fleet';
import { useDeleteVehicleMutation, useUnpairVehicleMutation } from '../generated/endpoints';

interface ConfirmRemovalDialogProps {
  kind: 'delete' | 'unpair';
  vehicle: Vehicle;
  onClose(): void;
}

/** Neither can be undone from the office, because the phone has to pair again. */
export function ConfirmRemovalDialog({ kind, vehicle: { id, name }, onClose }: ConfirmRemovalDialogProps) {
  const { t } = useTranslation('mf-map');
  const toast = useToast();
  const mutations = { delete: useDeleteVehicleMutation(), unpair: useUnpairVehicleMutation() };
  const [remove, { isLoading, error }] = mutations[kind];

  async function confirm() {
    if ((await remove({ id })).error) return;
    toast({ message: t(`vehicles.${kind}.done`, { name }) });
    onClose();
  }

  return (
    <ConfirmDialog
      title={t(`vehicles.${kind}.title`, { name })}
      confirmLabel={t(`vehicles.${kind}.confirm`)}
      isDestructive
      isBusy={isLoading}
      error={error && errorMessage(error)}
      onConfirm={confirm}
      onClose={onClose}
    >
      {t(`vehicles.${kind}.description`)}
    </ConfirmDialog>
  );
}
