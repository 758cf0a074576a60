import type { FieldSetup } from '@kerbside/domain/job-settings/field-settings';
import type { JobSettings } from '@kerbside/domain/job-settings/job-settings';
import type { JobType } from '@kerbside/domain/jobs/job-status';
import { Box, SearchInput, SwitchField } from '@kerbside/ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SettingsSection } from '../../frame/settings-section';
import { JobSettingsForm } from '../job-settings-form';
import { FieldTable } from './field-table';

/** One type's page leaves the other type as it was last saved, by anyone. */
function toSettings(type: JobType | undefined, values: FieldSetup, saved: JobSettings): FieldSetup {
  if (!type) return values;
  return {
    use_custom_label: values.use_custom_label,
    fields: { ...saved.fields, [type]: values.fields[type] },
    item_fields: { ...saved.item_fields, [type]: values.item_fields[type] },
  };
}

export function FieldsTab({ type }: { type?: JobType }) {
  const { t } = useTranslation('mf-settings', { keyPrefix: 'jobSettings.fields' });
  const [search, setSearch] = useState('');
  return (
    <JobSettingsForm<FieldSetup>
      toValues={({ fields, item_fields, use_custom_label }) => ({ fields, item_fields, use_custom_label })}
      toSettings={(values, saved) => toSettings(type, values, saved)}
    >
      <SettingsSection title={t('title')} description={t(`description.${type ?? 'both'}`)} isWide>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 2 }}>
          <SwitchField
            name="use_custom_label"
            label={t('useLabels')}
            hint={t('useLabelsHint')}
            sx={{ mr: 'auto' }}
          />
          <SearchInput label={t('search')} value={search} onChange={setSearch} />
        </Box>
        <FieldTable type={type} search={search} onClearSearch={() => setSearch('')} />
      </SettingsSection>
    </JobSettingsForm>
  );
}
