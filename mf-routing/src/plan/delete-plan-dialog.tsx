import { errorMessage } from '@kerbside/platform';
import { ConfirmDialog, useToast } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { useDeleteRoutePlanMutation } from '../generated/endpoints';

interface DeletePlanDialogProps {
  plan: { id: string; name: string };
  onDeleted(): void;
  onClose(): void;
}

export function DeletePlanDialog({ plan: { id, name }, onDeleted, onClose }: DeletePlanDialogProps) {
  const { t } = useTranslation('mf-routing');
  const toast = useToast();
  const [deletePlan, { isLoading, error }] = useDeleteRoutePlanMutation();
  async function confirm() {
    if ((await deletePlan({ id })).error) return;
    toast({ message: t('day.delete.done', { name }) });
    onDeleted();
  }
  return (
    <ConfirmDialog
      title={t('day.delete.title', { name })}
      confirmLabel={t('bench.actions.deletePlan')}
      isDestructive
      isBusy={isLoading}
      error={error && errorMessage(error)}
      onConfirm={confirm}
      onClose={onClose}
    >
      {t('day.delete.effect')}
    </ConfirmDialog>
  );
}
