import { RESCHEDULE_MODES } from '@kerbside/domain/job-settings/job-settings';
import { NumberField, RadioGroupField } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { SettingsSection } from '../frame/settings-section';
import { JobSettingsForm } from './job-settings-form';

export function RescheduleTab() {
  const { t } = useTranslation('mf-settings', { keyPrefix: 'jobSettings.reschedule' });
  return (
    <JobSettingsForm
      toValues={({ auto_reschedule, max_attempts }) => ({
        auto_reschedule,
        max_attempts: String(max_attempts),
      })}
      toSettings={(values) => ({ ...values, max_attempts: Number(values.max_attempts) })}
    >
      <SettingsSection title={t('title')} description={t('description')}>
        <RadioGroupField
          name="auto_reschedule"
          label={t('mode')}
          options={RESCHEDULE_MODES.map((value) => ({
            value,
            label: t(`modes.${value}`),
            description: t(`modeHints.${value}`),
          }))}
        />
        <NumberField
          name="max_attempts"
          label={t('maxAttempts')}
          hint={t('maxAttemptsHint')}
          sx={{ '& .MuiInputBase-root': { maxWidth: 120 } }}
        />
      </SettingsSection>
    </JobSettingsForm>
  );
}
