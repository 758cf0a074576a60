import { JOB_FIELD_NAMES } from '@kerbside/domain/jobs/job-fields';
import { MAX_IMPORT_COLUMNS } from '@kerbside/domain/organisation/group-limits';
import { useJobFields } from '@kerbside/platform';
import { SettingsForm } from '@kerbside/platform/settings-form';
import { Box, Button, color, IconButton, SelectField, TextField } from '@kerbside/ui';
import { useField } from 'formik';
import { ArrowRight, Plus, X } from 'lucide-react';
import { useMemo } from 'react';
import { array, object, string } from 'yup';
import { SettingsSection } from '../../frame/settings-section';
import type { Group } from '../../generated/endpoints';
import { dateFormatOptions } from '../../organisation/regional-fields';
import { type GroupChange, type GroupTabProps, useGroupWording } from './group-tab';

const line = {
  display: 'grid',
  gridTemplateColumns: '1fr auto 1fr auto',
  alignItems: 'start',
  gap: 1,
} as const;

function ColumnFields() {
  const { t } = useGroupWording();
  const jobFields = useJobFields();
  const [{ value: columns }, , { setValue }] = useField<Group['import_columns']>('import_columns');
  const options = useMemo(
    () => [
      { value: '', label: t('groups.import.choose') },
      ...JOB_FIELD_NAMES.map((value) => ({ value, label: jobFields.label(value) })).sort((first, second) =>
        first.label.localeCompare(second.label),
      ),
    ],
    [t, jobFields],
  );

  return (
    <>
      {Array.from(columns.keys(), (index) => (
        <Box key={index} sx={line}>
          <TextField
            name={`import_columns.${index}.header`}
            label={t('groups.import.header', { number: index + 1 })}
            placeholder={t('groups.import.headerPlaceholder')}
            hideLabel
            autoComplete="off"
          />
          <ArrowRight aria-hidden size={16} color={color.textSecondary} style={{ marginTop: 8 }} />
          <SelectField
            name={`import_columns.${index}.field`}
            label={t('groups.import.field', { number: index + 1 })}
            hideLabel
            options={options}
          />
          <IconButton
            aria-label={t('groups.import.remove', { number: index + 1 })}
            onClick={() => setValue(columns.filter((_, other) => other !== index))}
          >
            <X />
          </IconButton>
        </Box>
      ))}
      <Button
        startIcon={<Plus />}
        disabled={columns.length >= MAX_IMPORT_COLUMNS}
        onClick={() => setValue([...columns, { header: '', field: '' }])}
        sx={{ justifySelf: 'start' }}
      >
        {t('groups.import.add')}
      </Button>
    </>
  );
}

export function ImportTab({ group: { date_format, import_columns }, save }: GroupTabProps) {
  const { t, field, section } = useGroupWording();
  const column = object({
    header: string().trim().required(t('groups.import.needsHeader')),
    field: string().required(t('groups.import.needsField')),
  });
  return (
    <SettingsForm
      initialValues={{ date_format: date_format ?? '', import_columns }}
      validationSchema={object({ import_columns: array(column) })}
      // The selects offer only what the server takes.
      onSave={(values) => save({ ...values, date_format: values.date_format || null } as GroupChange)}
    >
      <SettingsSection {...section('dates')}>
        <SelectField
          {...field('date_format')}
          options={[{ value: '', label: t('groups.sameFormat') }, ...dateFormatOptions]}
        />
      </SettingsSection>
      <SettingsSection {...section('columns')}>
        <ColumnFields />
      </SettingsSection>
    </SettingsForm>
  );
}
