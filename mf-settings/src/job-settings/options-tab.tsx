import { formatJobNumber } from '@kerbside/domain/job-numbers/format-job-number';
import { SETTABLE_JOB_FIELDS } from '@kerbside/domain/job-settings/field-settings';
import { DRIVER_SORTS, type JobSettings } from '@kerbside/domain/job-settings/job-settings';
import { useJobFields } from '@kerbside/platform';
import { Box, NumberField, SelectField, SwitchField, TextField } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { useTranslation } from 'react-i18next';
import { SettingsSection } from '../frame/settings-section';
import { JobSettingsForm } from './job-settings-form';
import { RetentionSection } from './retention-section';

function toValues({
  numbering,
  table_sort,
  driver_sort,
  delete_completed_jobs,
  retention_months,
}: JobSettings) {
  return {
    numbering: { ...numbering, digits: String(numbering.digits) },
    table_sort: table_sort?.replace(/^-/, '') ?? '',
    direction: table_sort?.startsWith('-') ? '-' : '',
    driver_sort,
    delete_completed_jobs,
    retention_months: String(retention_months ?? ''),
  };
}
type Options = ReturnType<typeof toValues>;

function toSettings({ numbering, table_sort, direction, retention_months, ...rest }: Options) {
  return {
    ...rest,
    numbering: { ...numbering, digits: Number(numbering.digits) },
    table_sort: table_sort ? direction + table_sort : null,
    retention_months: Number(retention_months) || null,
  };
}

const MAX_EXAMPLE_DIGITS = 20;
const pair = { display: 'grid', gridTemplateColumns: '2fr 1fr', gap: 2, maxWidth: 440 };

function NumberingSection() {
  const { t } = useTranslation('mf-settings', { keyPrefix: 'jobSettings.options.numbering' });
  const { values, errors } = useFormikContext<Options>();
  const { enabled, prefix, digits } = values.numbering;
  const example = () =>
    formatJobNumber({ prefix, digits: Math.min(Number(digits) || 0, MAX_EXAMPLE_DIGITS) }, 42);
  return (
    <SettingsSection title={t('title')} description={t('description')}>
      <SwitchField name="numbering.enabled" label={t('enabled')} />
      {(enabled || errors.numbering) && (
        <Box sx={pair}>
          <TextField
            name="numbering.prefix"
            label={t('prefix')}
            hint={t('example', { number: example() })}
            mono
          />
          <NumberField name="numbering.digits" label={t('digits')} />
        </Box>
      )}
    </SettingsSection>
  );
}

function SortingSection() {
  const { t } = useTranslation('mf-settings', { keyPrefix: 'jobSettings.options.sorting' });
  const { values } = useFormikContext<Options>();
  const fields = useJobFields();
  const sortable = [...SETTABLE_JOB_FIELDS, 'created_at' as const]
    .filter((name) => fields.isShown(name) || name === values.table_sort)
    .map((value) => ({ value, label: fields.label(value) }))
    .sort((a, b) => a.label.localeCompare(b.label));
  return (
    <SettingsSection title={t('title')} description={t('description')}>
      <Box sx={pair}>
        <SelectField
          name="table_sort"
          label={t('table')}
          options={[{ value: '', label: t('standard') }, ...sortable]}
        />
        <SelectField
          name="direction"
          label={t('direction')}
          disabled={!values.table_sort}
          options={[
            { value: '', label: t('ascending') },
            { value: '-', label: t('descending') },
          ]}
        />
      </Box>
      <SelectField
        name="driver_sort"
        label={t('driver')}
        hint={t('driverHint')}
        options={DRIVER_SORTS.map((value) => ({ value, label: fields.label(value) }))}
        sx={{ maxWidth: pair.maxWidth }}
      />
    </SettingsSection>
  );
}

export function OptionsTab() {
  const { t } = useTranslation('mf-settings', { keyPrefix: 'jobSettings.options.deleting' });
  return (
    <JobSettingsForm toValues={toValues} toSettings={toSettings}>
      <NumberingSection />
      <SortingSection />
      <SettingsSection title={t('title')} description={t('description')}>
        <SwitchField name="delete_completed_jobs" label={t('completed')} hint={t('completedHint')} />
      </SettingsSection>
      <RetentionSection />
    </JobSettingsForm>
  );
}
