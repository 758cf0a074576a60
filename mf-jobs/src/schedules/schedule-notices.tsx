import { errorMessage, useDateFormats, usePermission, useToday } from '@kerbside/platform';
import { Alert, Button, Stack, useToast } from '@kerbside/ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type ScheduleDetail, useRunScheduleMutation } from '../generated/endpoints';
import { RefusalsDialog } from '../selection/refusals-dialog';
import type { ActionReport } from '../selection/use-job-actions';

/** What keeps a schedule from doing as its owner expects, and the jobs that can be made at once. */
export function ScheduleNotices({ schedule }: { schedule: ScheduleDetail }) {
  const { id, state, due_dates, refused_dates, is_vehicle_unavailable, vehicle_name } = schedule;
  const { t } = useTranslation('mf-jobs');
  const toast = useToast();
  const today = useToday();
  const dates = useDateFormats();
  const canRun = [usePermission('schedules.manage'), usePermission('jobs.create')].every(Boolean);
  const [run, { isLoading }] = useRunScheduleMutation();
  const [report, setReport] = useState<ActionReport>();

  async function runNow() {
    const { data: reply, error } = await run({ id });
    if (!reply) return toast({ message: errorMessage(error), severity: 'error' });
    const { created_count: count, refused } = reply.data;
    const message = t('schedules.created', { count });
    if (refused.length > 0) setReport({ message: count > 0 ? message : undefined, refused });
    else toast({ message });
  }

  const [[firstDue], [firstRefused]] = [due_dates, refused_dates];
  const runButton = (label: string) =>
    canRun && (
      <Button loading={isLoading} onClick={runNow} sx={{ flexShrink: 0 }}>
        {label}
      </Button>
    );
  return (
    <Stack spacing={1} sx={{ mb: 2, '&:empty': { display: 'none' } }}>
      {(state === 'no_dates' || state === 'no_jobs') && (
        <Alert severity="warning">{t(`schedules.warnings.${state}`)}</Alert>
      )}
      {is_vehicle_unavailable && state !== 'finished' && (
        <Alert severity="warning">{t('schedules.warnings.vehicle', { vehicle: vehicle_name })}</Alert>
      )}
      {firstRefused && (
        <Alert severity="warning" action={runButton(t('schedules.tryAgain'))}>
          {t('schedules.warnings.refused', { count: refused_dates.length, date: dates.date(firstRefused) })}
        </Alert>
      )}
      {firstDue && (
        <Alert severity="info" action={runButton(t('schedules.runNow'))}>
          {t(firstDue === today ? 'schedules.dueToday' : 'schedules.due', {
            count: due_dates.length,
            date: dates.date(firstDue),
          })}
        </Alert>
      )}
      {report && (
        <RefusalsDialog
          title={t('schedules.notCreated', { count: report.refused.length })}
          report={report}
          onClose={() => setReport(undefined)}
        />
      )}
    </Stack>
  );
}
