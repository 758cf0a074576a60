import {
  isClosed,
  isOutcome,
  type JobType,
  STARTING_STATUSES,
  statusLabelKey,
} from '@kerbside/domain/jobs/job-status';
import { usePermission } from '@kerbside/platform';
import { SelectField } from '@kerbside/ui';
import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import type { Job } from '../generated/endpoints';
import { useVehicles } from '../job/use-vehicles';

type ChoiceProps = Omit<ComponentProps<typeof SelectField>, 'options'> & { job: Job | undefined };

export function VehicleField({ job, disabled, ...props }: ChoiceProps) {
  const { t } = useTranslation('mf-jobs');
  const canAssign = usePermission('jobs.assign') && !(job && isClosed(job.status));
  const { vehicles } = useVehicles();
  // The job's own vehicle may have been made inactive since.
  const names = new Set([...vehicles.map(({ name }) => name), ...(job?.assign_to ? [job.assign_to] : [])]);
  const options = [
    { value: '', label: t('noVehicle') },
    ...[...names].map((name) => ({ value: name, label: name })),
  ];
  return <SelectField {...props} options={options} disabled={disabled || !canAssign} />;
}

/** Offers no outcome: one needs a proof, which the driver records. */
export function StatusField({ job, type, disabled, ...props }: ChoiceProps & { type: JobType }) {
  const { t } = useTranslation('mf-jobs');
  const canChange = usePermission('jobs.update_status');
  const statuses = job
    ? [job.status, ...job.available_statuses.filter((status) => !isOutcome(status))]
    : STARTING_STATUSES;
  const options = [
    ...(job ? [] : [{ value: '', label: t('form.defaultStatus') }]),
    ...[...new Set(statuses)].map((value) => ({ value, label: t(statusLabelKey(value, type)) })),
  ];
  return <SelectField {...props} options={options} disabled={disabled || !canChange || options.length < 2} />;
}
