import { isClosed, isOutcome } from '@kerbside/domain/jobs/job-status';
import { usePermission } from '@kerbside/platform';
import { Button, IconButton, Tooltip } from '@kerbside/ui';
import { Eye, Pencil, Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Job } from '../generated/endpoints';
import { useCanEdit } from '../job/use-can-edit';
import { AssignButton } from '../selection/assign-button';
import type { JobActions } from '../selection/use-job-actions';

interface PanelActionsProps {
  job: Job;
  actions: JobActions;
  onEdit(): void;
  onDeleted(): void;
}

export function PanelActions({ job, actions, onEdit, onDeleted }: PanelActionsProps) {
  const { t } = useTranslation('mf-jobs');
  const canEdit = useCanEdit(job);
  const canAssign = usePermission('jobs.assign') && !isClosed(job.status);
  const canDelete = usePermission('jobs.delete') && !isOutcome(job.status);
  const target = { ids: [job.id] };

  async function remove() {
    if (await actions.remove(target)) onDeleted();
  }

  return (
    <>
      <Button startIcon={canEdit ? <Pencil /> : <Eye />} onClick={onEdit}>
        {t(canEdit ? 'panel.edit' : 'panel.view')}
      </Button>
      {canAssign && (
        <AssignButton disabled={actions.isBusy} onChoose={(vehicle) => actions.assign(target, vehicle)} />
      )}
      {canAssign && job.vehicle_id && (
        <Button disabled={actions.isBusy} onClick={() => actions.assign(target, null)}>
          {t('actions.unassign')}
        </Button>
      )}
      {canDelete && (
        <Tooltip title={t('panel.delete')}>
          <IconButton color="error" onClick={() => actions.isBusy || remove()} sx={{ ml: 'auto', mr: -1 }}>
            <Trash2 />
          </IconButton>
        </Tooltip>
      )}
    </>
  );
}
