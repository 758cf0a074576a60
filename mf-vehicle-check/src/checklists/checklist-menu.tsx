import { errorMessage, usePermission } from '@kerbside/platform';
import { ConfirmDialog, useToast } from '@kerbside/ui';
import { RowMenu } from '@kerbside/ui/row-menu';
import { Copy, Eye, EyeOff, Pencil, Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import {
  useDeleteVehicleChecklistMutation,
  useUpdateVehicleChecklistMutation,
  type VehicleChecklist,
} from '../generated/endpoints';
import { builderPath, NEW } from '../paths';

export function DeleteDialog({
  checklist: { id, name },
  onClose,
}: {
  checklist: VehicleChecklist;
  onClose(): void;
}) {
  const { t } = useTranslation('mf-vehicle-check', { keyPrefix: 'checklists' });
  const toast = useToast();
  const [remove, { isLoading, error }] = useDeleteVehicleChecklistMutation();

  async function confirm() {
    if ((await remove({ id })).error) return;
    toast({ message: t('deleted') });
    onClose();
  }

  return (
    <ConfirmDialog
      title={t('deleteTitle', { name })}
      confirmLabel={t('deleteConfirm')}
      isDestructive
      isBusy={isLoading}
      error={error && errorMessage(error)}
      onConfirm={confirm}
      onClose={onClose}
    >
      {t('deleteText')}
    </ConfirmDialog>
  );
}

interface ChecklistMenuProps {
  checklist: VehicleChecklist;
  onDelete(checklist: VehicleChecklist): void;
}

export function ChecklistMenu({ checklist, onDelete }: ChecklistMenuProps) {
  const { t } = useTranslation('mf-vehicle-check', { keyPrefix: 'checklists' });
  const navigate = useNavigate();
  const toast = useToast();
  const [update] = useUpdateVehicleChecklistMutation();
  const { id, name, show_in_app, can_edit } = checklist;
  if (!usePermission('vehicle_checks.manage')) return null;

  async function toggle() {
    const { error } = await update({ id, body: { data: { show_in_app: !show_in_app } } });
    toast(error ? { severity: 'error', message: errorMessage(error) } : { message: t('updated') });
  }

  const entries = [
    { word: 'edit', Icon: Pencil, onChoose: () => navigate(builderPath(id)) },
    { word: 'copy', Icon: Copy, onChoose: () => navigate(`${builderPath(NEW)}?copy=${id}`) },
    { word: show_in_app ? 'hide' : 'show', Icon: show_in_app ? EyeOff : Eye, onChoose: toggle },
    { word: 'delete', Icon: Trash2, onChoose: () => onDelete(checklist) },
  ].filter(({ word }) => can_edit || word === 'copy');

  return (
    <RowMenu
      name={name}
      entries={entries.map(({ word, ...entry }) => ({ ...entry, label: t(`actions.${word}`) }))}
    />
  );
}
