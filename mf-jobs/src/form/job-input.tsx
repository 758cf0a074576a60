import { type Field, isNumeric } from '@kerbside/domain/fields/field';
import { JOB_FIELDS, type JobFieldName, jobFieldLabelKey } from '@kerbside/domain/jobs/job-fields';
import { JOB_TYPES, type JobType } from '@kerbside/domain/jobs/job-status';
import { Box, CheckboxField, DateField, NumberField, SelectField, TextField } from '@kerbside/ui';
import { memo } from 'react';
import { useTranslation } from 'react-i18next';
import type { Job } from '../generated/endpoints';
import { StatusField, VehicleField } from './choice-fields';

const HINTED: JobFieldName[] = ['service_time', 'phone_number', 'notify_email', 'tags'];
const NAMES: JobFieldName[] = ['deliver_to_collect_from', 'company_name', 'pick_up_from'];

function columnsOf(name: JobFieldName, field: Field): string | undefined {
  if (field.type === 'long_text' || (field.type === 'text' && field.limit)) return '1 / -1';
  return NAMES.includes(name) || ['phones', 'emails', 'url', 'list'].includes(field.type)
    ? 'span 2'
    : undefined;
}

interface JobInputProps {
  name: JobFieldName;
  type: JobType;
  job: Job | undefined;
  disabled: boolean;
}

/** The input that a row of the table of job fields calls for. */
export const JobInput = memo(({ name, type, job, disabled }: JobInputProps) => {
  const { t } = useTranslation('mf-jobs');
  const field: Field = JOB_FIELDS[name];
  const props = {
    name,
    disabled,
    label: t(jobFieldLabelKey(name, type)),
    required: field.required,
    hint: HINTED.includes(name) && !disabled ? t(`form.hints.${name}`) : undefined,
    sx: { gridColumn: columnsOf(name, field) },
  };

  if (name === 'assign_to') return <VehicleField {...props} job={job} />;
  if (name === 'status') return <StatusField {...props} job={job} type={type} />;
  if (name === 'type') {
    return (
      <SelectField
        {...props}
        options={JOB_TYPES.map((value) => ({ value, label: t(`domain:jobTypes.${value}`) }))}
      />
    );
  }
  if (field.type === 'date') return <DateField {...props} />;
  if (field.type === 'boolean') {
    return (
      <Box sx={{ alignSelf: 'end' }}>
        <CheckboxField {...props} />
      </Box>
    );
  }
  // A phone's decimal keypad has no minus sign, which half the world's coordinates need.
  if (isNumeric(field) && field.type !== 'latitude' && field.type !== 'longitude')
    return <NumberField {...props} />;
  return (
    <TextField
      {...props}
      autoComplete="off"
      autoFocus={name === 'do_number'}
      mono={name === 'do_number'}
      multiline={field.type === 'long_text'}
      placeholder={field.type === 'time_window' && !disabled ? t('form.windowExample') : undefined}
    />
  );
});
