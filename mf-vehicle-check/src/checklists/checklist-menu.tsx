import { errorMessage, usePermission } from '@kerbside/platform';
import { ConfirmDialog, IconButton, Menu, MenuItem, useToast } from '@kerbside/ui';
import { Copy, Ellipsis, Eye, EyeOff, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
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
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [update] = useUpdateVehicleChecklistMutation();
  const { id, name, show_in_app, can_edit } = checklist;
  if (!usePermission('vehicle_checks.manage')) return null;

  async function toggle() {
    const { error } = await update({ id, body: { data: { show_in_app: !show_in_app } } });
    toast(error ? { severity: 'error', message: errorMessage(error) } : { message: t('updated') });
  }

  const entries = [
    { word: 'edit', Icon: Pencil, run: () => navigate(builderPath(id)) },
    { word: 'copy', Icon: Copy, run: () => navigate(`${builderPath(NEW)}?copy=${id}`) },
    { word: show_in_app ? 'hide' : 'show', Icon: show_in_app ? EyeOff : Eye, run: toggle },
    { word: 'delete', Icon: Trash2, run: () => onDelete(checklist) },
  ].filter(({ word }) => can_edit || word === 'copy');

  return (
    <>
      <IconButton
        aria-label={t('menu', { name })}
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <Ellipsis />
      </IconButton>
      {anchor && (
        <Menu open anchorEl={anchor} onClose={() => setAnchor(null)}>
          {entries.map(({ word, Icon, run }) => (
            <MenuItem
              key={word}
              onClick={() => {
                setAnchor(null);
                void run();
              }}
            >
              <Icon aria-hidden />
              {t(`actions.${word}`)}
            </MenuItem>
          ))}
        </Menu>
      )}
    </>
  );
}
