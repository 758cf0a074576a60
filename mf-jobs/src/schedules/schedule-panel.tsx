import { toApiError } from '@kerbside/api';
import { AppLink, errorMessage, links, usePermission } from '@kerbside/platform';
import {
  Button,
  ConfirmDialog,
  EmptyState,
  FailedState,
  LoadingState,
  SidePanel,
  useToast,
} from '@kerbside/ui';
import { CalendarX, Pause, Play } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type Schedule,
  useDeleteScheduleMutation,
  useGetScheduleQuery,
  useUpdateScheduleMutation,
} from '../generated/endpoints';
import { ScheduleChip } from './schedule-chip';
import { ScheduleDetails } from './schedule-details';

interface SchedulePanelProps {
  id: string;
  onEdit(schedule: Schedule): void;
  onClose(): void;
}

function ManageButtons({
  schedule,
  onEdit,
  onClose,
}: Omit<SchedulePanelProps, 'id'> & { schedule: Schedule }) {
  const { id, name, is_paused } = schedule;
  const { t } = useTranslation('mf-jobs');
  const toast = useToast();
  const [update] = useUpdateScheduleMutation();
  const [remove, removal] = useDeleteScheduleMutation();
  const [isAsking, setAsking] = useState(false);

  async function togglePause() {
    const { error } = await update({ id, body: { data: { is_paused: !is_paused } } });
    if (error) toast({ message: errorMessage(error), severity: 'error' });
  }

  return (
    <>
      <Button onClick={() => onEdit(schedule)}>{t('schedules.edit')}</Button>
      {schedule.state !== 'finished' && (
        <Button startIcon={is_paused ? <Play /> : <Pause />} onClick={togglePause}>
          {t(is_paused ? 'schedules.resume' : 'schedules.pause')}
        </Button>
      )}
      <Button color="error" onClick={() => setAsking(true)}>
        {t('actions.delete')}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t('schedules.deleteTitle', { name })}
          confirmLabel={t('schedules.delete')}
          isDestructive
          isBusy={removal.isLoading}
          error={removal.error ? errorMessage(removal.error) : undefined}
          onConfirm={async () => (await remove({ id })).error ?? onClose()}
          onClose={() => setAsking(false)}
        >
          {t('schedules.deleteNote')}
        </ConfirmDialog>
      )}
    </>
  );
}

export function SchedulePanel({ id, ...handlers }: SchedulePanelProps) {
  const { t } = useTranslation('mf-jobs');
  const canManage = usePermission('schedules.manage');
  // Asked afresh, as its van and the non-working days change on other screens.
  const { currentData, error, refetch } = useGetScheduleQuery({ id }, { refetchOnMountOrArgChange: true });
  const isGone = error !== undefined && toApiError(error).status === 404;
  const schedule = isGone ? undefined : currentData?.data;

  function body() {
    if (schedule) return <ScheduleDetails key={id} schedule={schedule} />;
    if (isGone) return <EmptyState icon={CalendarX} heading="h3" title={t('schedules.gone')} />;
    return error ? (
      <FailedState heading="h3" description={errorMessage(error)} onRetry={refetch} />
    ) : (
      <LoadingState />
    );
  }

  return (
    <SidePanel
      title={schedule?.name ?? t('schedules.one')}
      badge={schedule && <ScheduleChip state={schedule.state} />}
      actions={
        schedule && (
          <>
            {canManage && <ManageButtons schedule={schedule} {...handlers} />}
            <Button
              component={AppLink}
              to={links.scheduleLog(schedule.name)}
              sx={{ ml: canManage ? 'auto' : 0 }}
            >
              {t('schedules.log.link')}
            </Button>
          </>
        )
      }
      onClose={handlers.onClose}
    >
      {body()}
    </SidePanel>
  );
}
