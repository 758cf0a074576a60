import { isStatusInUse } from '@kerbside/domain/job-settings/job-settings';
import {
  isClosed,
  isOutcome,
  type JobType,
  STARTING_STATUSES,
  statusLabelKey,
} from '@kerbside/domain/jobs/job-status';
import {
  useContractorGroupList,
  useGroupList,
  useJobSettings,
  usePermission,
  useProfile,
  useVehicleList,
} from '@kerbside/platform';
import { SelectField } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { useFormSubject } from '../form-mode';
import { ChoiceField } from './preset-fields';
import type { InputProps } from './typed-input';

type NamedList = Pick<ReturnType<typeof useGroupList>, 'entries' | 'error'>;

function NameField({ list, ...props }: InputProps & { list: NamedList; blank: string }) {
  return <ChoiceField {...props} choices={list.entries.map(({ name }) => name)} hint={list.error} />;
}

export function VehicleField({ disabled, ...props }: InputProps) {
  const { t } = useTranslation('mf-jobs');
  const { mode, job } = useFormSubject();
  const isFinished = mode === 'update' && job !== undefined && isClosed(job.status);
  const canAssign = usePermission('jobs.assign') && !isFinished;
  return (
    <NameField {...props} list={useVehicleList()} blank={t('noVehicle')} disabled={disabled || !canAssign} />
  );
}

export function GroupField(props: InputProps) {
  const { t } = useTranslation('mf-jobs');
  return <NameField {...props} list={useGroupList()} blank={t('form.noGroup')} />;
}

export function ContractorGroupField(props: InputProps) {
  const { t } = useTranslation('mf-jobs');
  return <NameField {...props} list={useContractorGroupList()} blank={t('form.noGroup')} />;
}

/** Offers no outcome: one needs a proof, from the driver or a manual POD. */
export function StatusField({ type, disabled, ...props }: InputProps & { type: JobType }) {
  const { t } = useTranslation('mf-jobs');
  const { mode, job } = useFormSubject();
  const settings = useJobSettings();
  const canChange = usePermission('jobs.update_status');
  // The office releases a customer's job.
  const primary = useProfile().role === 'customer' ? 'info_recv' : settings.primary_job_status;

  const updated = mode === 'update' ? job : undefined;
  const statuses = updated
    ? [updated.status, ...updated.available_statuses.filter((status) => !isOutcome(status))]
    : STARTING_STATUSES.filter((status) => status === primary || isStatusInUse(settings, status));
  const options = [...new Set(statuses)].map((status) => ({
    // A new job that names no status gets the primary one.
    value: !updated && status === primary ? '' : status,
    label: t(statusLabelKey(status, type)),
  }));
  return <SelectField {...props} options={options} disabled={disabled || !canChange || options.length < 2} />;
}
