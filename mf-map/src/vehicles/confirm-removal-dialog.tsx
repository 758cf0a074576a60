import { errorMessage } from '@kerbside/platform';
import { Alert, Button, Dialog, Typography, useToast } from '@kerbside/ui';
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
    <Dialog
      title={t(`vehicles.${kind}.title`, { name })}
      size="small"
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t('cancel')}</Button>
          <Button variant="contained" color="error" loading={isLoading} onClick={confirm}>
            {t(`vehicles.${kind}.confirm`)}
          </Button>
        </>
      }
    >
      <Typography>{t(`vehicles.${kind}.description`)}</Typography>
      {error && (
        <Alert severity="error" sx={{ mt: 2 }}>
          {errorMessage(error)}
        </Alert>
      )}
    </Dialog>
  );
}
