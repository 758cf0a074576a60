import { toApiError } from '@kerbside/api';
import { errorMessage, usePermission } from '@kerbside/platform';
import { Box, ConfirmDialog, Select, Typography, useToast } from '@kerbside/ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Depot, useDeleteDepotMutation } from '../generated/endpoints';
import { useDepots } from './use-depots';

/** If the server answers that vehicles use the depot, it asks where they go instead. */
export function DeleteDepotDialog({ depot: { id, name }, onClose }: { depot: Depot; onClose(): void }) {
  const { t } = useTranslation('mf-routing');
  const toast = useToast();
  const canMoveVehicles = usePermission('vehicles.update');
  const others = useDepots().depots.filter((other) => other.id !== id);
  const [remove, { isLoading }] = useDeleteDepotMutation();
  const [refusal, setRefusal] = useState<string>();
  const [move, setMove] = useState<{ reason: string; to: string }>();

  async function confirm() {
    const { error } = await remove({ id, moveTo: move?.to });
    if (!error) {
      toast({ message: t('depots.delete.done', { name }) });
      onClose();
    } else if (!move && canMoveVehicles && toApiError(error).code === 'deletion_failed') {
      setMove({ reason: errorMessage(error), to: others[0]?.id ?? 'none' });
    } else setRefusal(errorMessage(error));
  }

  return (
    <ConfirmDialog
      title={t('depots.delete.title', { name })}
      confirmLabel={t(move ? 'depots.delete.moveAndDelete' : 'depots.delete.confirm')}
      isDestructive
      isBusy={isLoading}
      error={refusal}
      onConfirm={confirm}
      onClose={onClose}
    >
      <p role="status" style={{ margin: 0 }}>
        {move?.reason ?? t('depots.delete.effect')}
      </p>
      {move && (
        <Box component="label" sx={{ display: 'grid', gap: 0.5, mt: 2 }}>
          <Typography variant="subtitle2" component="span">
            {t('depots.delete.moveTo')}
          </Typography>
          <Select
            value={move.to}
            onChange={({ target }) => setMove({ ...move, to: target.value })}
            options={[
              ...others.map((other) => ({ value: other.id, label: other.name })),
              { value: 'none', label: t('depots.delete.none') },
            ]}
          />
        </Box>
      )}
    </ConfirmDialog>
  );
}
