import type { Field } from '@kerbside/domain/fields/field';
import { fieldSettings } from '@kerbside/domain/job-settings/field-settings';
import { JOB_FIELDS, type JobFieldName } from '@kerbside/domain/jobs/job-fields';
import { JOB_TYPES, type JobType } from '@kerbside/domain/jobs/job-status';
import { useJobSettings, usePermission } from '@kerbside/platform';
import { SelectField } from '@kerbside/ui';
import { memo } from 'react';
import { useTranslation } from 'react-i18next';
import { ContactField } from './contact-field';
import { NumberingField } from './numbering-field';
import { ContractorGroupField, GroupField, StatusField, VehicleField } from './reference-fields';
import { StopAddressField } from './stop-address-field';
import { TypedInput, useInputLabel } from './typed-input';

const HINTED: JobFieldName[] = ['service_time', 'phone_number', 'notify_email'];
const WIDE: JobFieldName[] = [
  'deliver_to_collect_from',
  'company_name',
  'pick_up_from',
  'group_name',
  'contractor_group_name',
];

function columnsOf(name: JobFieldName, field: Field) {
  // It fills the line that the vehicle starts.
  if (name === 'instructions') return { xs: '1 / -1', md: 'span 3' };
  if (field.type === 'long_text' || (field.type === 'text' && field.limit)) return '1 / -1';
  return WIDE.includes(name) || ['phones', 'emails', 'url', 'list'].includes(field.type)
    ? 'span 2'
    : undefined;
}

interface JobInputProps {
  name: JobFieldName;
  type: JobType;
  disabled: boolean;
}

/** The input for one of a job's own fields. */
export const JobInput = memo(({ name, type, disabled }: JobInputProps) => {
  const { t } = useTranslation('mf-jobs');
  const { required, values } = fieldSettings(useJobSettings(), type, name);
  const labelOf = useInputLabel();
  const findsContacts = usePermission('contacts.view') && values.length === 0;
  const props = {
    name,
    disabled,
    required,
    label: labelOf(name, type),
    hint: HINTED.includes(name) && !disabled ? t(`form.hints.${name}`) : undefined,
    sx: { gridColumn: columnsOf(name, JOB_FIELDS[name]) },
  };

  if (name === 'type') {
    const options = JOB_TYPES.map((value) => ({ value, label: t(`domain:jobTypes.${value}`) }));
    return <SelectField {...props} options={options} />;
  }
  if (name === 'do_number') return <NumberingField {...props} />;
  if (name === 'status') return <StatusField {...props} type={type} />;
  if (name === 'assign_to') return <VehicleField {...props} />;
  if (name === 'group_name') return <GroupField {...props} />;
  if (name === 'contractor_group_name') return <ContractorGroupField {...props} />;
  if (name === 'address') return <StopAddressField {...props} stop="address" />;
  if (name === 'pick_up_address' && values.length === 0)
    return <StopAddressField {...props} stop="pick_up" />;
  if (name === 'deliver_to_collect_from' && findsContacts) return <ContactField {...props} stop="address" />;
  if (name === 'pick_up_from' && findsContacts) return <ContactField {...props} stop="pick_up" />;
  return <TypedInput {...props} path={name} type={type} />;
});
