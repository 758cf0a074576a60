import {
  isStatusInUse,
  type JobSettings,
  OPTIONAL_STATUSES,
} from '@kerbside/domain/job-settings/job-settings';
import { isReleased, STARTING_STATUSES } from '@kerbside/domain/jobs/job-status';
import { SelectField, SwitchField } from '@kerbside/ui';
import { useField } from 'formik';
import { useTranslation } from 'react-i18next';
import { SettingsSection } from '../frame/settings-section';
import { JobSettingsForm } from './job-settings-form';

function PrimaryStatusField() {
  const { t } = useTranslation('mf-settings');
  const [{ value }] = useField<JobSettings['primary_job_status']>('primary_job_status');
  return (
    <SelectField
      name="primary_job_status"
      label={t('jobSettings.status.primary.label')}
      hint={t(`jobSettings.status.primary.${isReleased(value) ? 'released' : 'unreleased'}`)}
      options={STARTING_STATUSES.map((status) => ({ value: status, label: t(`domain:statuses.${status}`) }))}
      sx={{ maxWidth: 360 }}
    />
  );
}

export function StatusTab() {
  const { t } = useTranslation('mf-settings');
  return (
    <JobSettingsForm
      toValues={(settings) => ({
        primary_job_status: settings.primary_job_status,
        inUse: Object.fromEntries(
          OPTIONAL_STATUSES.map((status) => [status, isStatusInUse(settings, status)]),
        ),
      })}
      toSettings={({ primary_job_status, inUse }) => ({
        primary_job_status,
        optional_statuses: OPTIONAL_STATUSES.filter((status) => inUse[status]),
      })}
    >
      <SettingsSection
        title={t('jobSettings.status.primary.title')}
        description={t('jobSettings.status.primary.description')}
      >
        <PrimaryStatusField />
      </SettingsSection>
      <SettingsSection
        title={t('jobSettings.status.optional.title')}
        description={t('jobSettings.status.optional.description')}
      >
        {OPTIONAL_STATUSES.map((status) => (
          <SwitchField
            key={status}
            name={`inUse.${status}`}
            label={t(`domain:statuses.${status}`)}
            hint={t(`jobSettings.status.hints.${status}`)}
          />
        ))}
      </SettingsSection>
    </JobSettingsForm>
  );
}
