import { usePermission } from '@kerbside/platform';
import { Button, CircularProgress, noSelection, type Selection, SelectionBar } from '@kerbside/ui';
import { Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { DayFilter } from '../day/use-day-address';
import { AssignButton } from './assign-button';
import { SelectionSlot } from './selection-slot';
import type { JobActions, JobTarget } from './use-job-actions';

interface SelectionActionsProps {
  filter: DayFilter;
  selection: Selection;
  total: number;
  actions: JobActions;
  onChange(selection: Selection): void;
}

function toTarget(
  { allMatching, ids }: Selection,
  { statusGroup, vehicleId, ...rest }: DayFilter,
): JobTarget {
  return allMatching
    ? { filter: { ...rest, status_group: statusGroup, vehicle_id: vehicleId }, except_ids: [...ids] }
    : { ids: [...ids] };
}

export function SelectionActions({ filter, selection, total, actions, onChange }: SelectionActionsProps) {
  const { t } = useTranslation('mf-jobs');
  const canAssign = usePermission('jobs.assign');
  const canDelete = usePermission('jobs.delete');
  const target = toTarget(selection, filter);
  const disabled = actions.isBusy;

  /** After a failure the selection stays, ready for another try. */
  async function finish(action: Promise<boolean>) {
    if (await action) onChange(noSelection);
  }

  return (
    <SelectionBar selection={selection} total={total} onChange={onChange}>
      {canAssign && (
        <>
          <AssignButton disabled={disabled} onChoose={(vehicle) => finish(actions.assign(target, vehicle))} />
          <Button disabled={disabled} onClick={() => finish(actions.assign(target, null))}>
            {t('actions.unassign')}
          </Button>
        </>
      )}
      <SelectionSlot filter={filter} selection={selection} />
      {canDelete && (
        <Button
          color="error"
          startIcon={<Trash2 />}
          disabled={disabled}
          onClick={() => finish(actions.remove(target))}
        >
          {t('actions.delete')}
        </Button>
      )}
      {actions.isBusy && <CircularProgress size={16} aria-label={t('actions.working')} />}
    </SelectionBar>
  );
}
