import { usePermission } from '@kerbside/platform';
import { Button, CircularProgress } from '@kerbside/ui';
import { Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { AssignButton } from './assign-button';
import { ChangeButton } from './change-button';
import { SelectionSlot } from './selection-slot';
import type { JobActions, JobTarget } from './use-job-actions';

interface ActionButtonsProps {
  target: JobTarget;
  count: number;
  /** When the jobs are all of one day. */
  date: string | undefined;
  actions: JobActions;
  /** Not called after a failure, so that the selection stays for another try. */
  onDone(): void;
}

/** Everything that this user may do to many jobs at once. */
export function ActionButtons({ target, count, date, actions, onDone }: ActionButtonsProps) {
  const { t } = useTranslation('mf-jobs');
  const canAssign = usePermission('jobs.assign');
  const canDelete = usePermission('jobs.delete');
  const disabled = actions.isBusy;

  async function finish(action: Promise<boolean>) {
    if (await action) onDone();
  }

  return (
    <>
      {canAssign && (
        <>
          <AssignButton disabled={disabled} onChoose={(vehicle) => finish(actions.assign(target, vehicle))} />
          <Button disabled={disabled} onClick={() => finish(actions.assign(target, null))}>
            {t('actions.unassign')}
          </Button>
        </>
      )}
      <ChangeButton target={target} count={count} actions={actions} onDone={onDone} />
      {date && <SelectionSlot date={date} target={target} />}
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
    </>
  );
}
