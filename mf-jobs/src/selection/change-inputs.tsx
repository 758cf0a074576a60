import { type Field, isNumeric } from '@kerbside/domain/fields/field';
import { fieldSettings } from '@kerbside/domain/job-settings/field-settings';
import { isStatusInUse } from '@kerbside/domain/job-settings/job-settings';
import { JOB_FIELDS, type JobFieldName } from '@kerbside/domain/jobs/job-fields';
import { isOutcome, JOB_STATUSES, JOB_TYPES, statusLabelKey } from '@kerbside/domain/jobs/job-status';
import {
  useContractorGroupList,
  useGroupList,
  useJobFields,
  useJobSettings,
  usePermission,
  useVehicleList,
} from '@kerbside/platform';
import { DateField, NumberField, SelectField, type SelectOption, TextField, TimeField } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { SuggestingField } from '../form/inputs/preset-fields';
import { useChangeableFields } from './use-changeable-fields';

export interface ChangeValues {
  field: JobFieldName | '';
  value: string;
  reason: string;
}

const OWNER_LISTS = {
  assign_to: useVehicleList,
  group_name: useGroupList,
  contractor_group_name: useContractorGroupList,
};

const asOptions = (texts: string[]) => texts.map((value) => ({ value, label: value }));

export function ChangeInputs({ isFieldFixed }: { isFieldFixed: boolean }) {
  const { t, i18n } = useTranslation('mf-jobs');
  const { label } = useJobFields();
  const { failure_reasons } = useJobSettings();
  const { values, resetForm } = useFormikContext<ChangeValues>();
  const { field } = values;
  const fields = useChangeableFields()
    .map((name) => ({ value: name, label: label(name) }))
    .sort((a, b) => a.label.localeCompare(b.label, i18n.language));

  // What was typed for one field means nothing in the next.
  useEffect(() => resetForm({ values: { field, value: '', reason: '' } }), [field, resetForm]);

  return (
    <>
      {!isFieldFixed && (
        <SelectField
          name="field"
          label={t('change.field')}
          options={[{ value: '', label: t('change.choose') }, ...fields]}
        />
      )}
      {field && <ValueInput key={field} field={field} label={label(field)} />}
      {field === 'status' && values.value === 'failed' && (
        <SuggestingField
          name="reason"
          label={label('reason')}
          suggestions={[...new Set(JOB_TYPES.flatMap((type) => failure_reasons[type]))]}
        />
      )}
    </>
  );
}

function ValueInput({ field, label }: { field: JobFieldName; label: string }) {
  const { t } = useTranslation('mf-jobs');
  const settings = useJobSettings();
  const canProve = usePermission('jobs.manual_pod');
  const canMove = usePermission('jobs.update_status');
  const rule: Field = JOB_FIELDS[field];
  const props = { name: 'value', label, hint: rule.required ? undefined : t('change.blankClears') };
  const select = (blank: string, options: SelectOption[]) => (
    <SelectField name="value" label={label} options={[{ value: '', label: blank }, ...options]} />
  );

  if (field in OWNER_LISTS) return <OwnerInput field={field as keyof typeof OWNER_LISTS} label={label} />;
  if (field === 'status') {
    // A van heads to one job at a time.
    const statuses = JOB_STATUSES.filter(
      (status) =>
        status !== 'head_to_delivery' &&
        isStatusInUse(settings, status) &&
        (isOutcome(status) ? canProve : canMove),
    );
    return select(
      t('change.choose'),
      statuses.map((value) => ({ value, label: t(statusLabelKey(value, 'Delivery')) })),
    );
  }
  if (field === 'type')
    return select(
      t('change.choose'),
      JOB_TYPES.map((value) => ({ value, label: t(`domain:jobTypes.${value}`) })),
    );
  if (rule.type === 'boolean')
    return select(
      t('change.blank'),
      ['yes', 'no'].map((value) => ({ value, label: t(`change.${value}`) })),
    );
  if (rule.type === 'date') return <DateField {...props} autoFocus />;
  if (rule.type === 'time') return <TimeField {...props} />;
  if (isNumeric(rule)) return <NumberField {...props} />;

  const setups = JOB_TYPES.map((type) => fieldSettings(settings, type, field));
  const listed = [...new Set(setups.flatMap((setup) => setup.values))];
  if (setups.every((setup) => setup.restricted)) return select(t('change.blank'), asOptions(listed));
  if (rule.type === 'long_text') return <TextField {...props} multiline minRows={3} />;
  return <SuggestingField {...props} suggestions={listed} />;
}

/** Its `field` must not change while it is mounted. */
function OwnerInput({ field, label }: { field: keyof typeof OWNER_LISTS; label: string }) {
  const { t } = useTranslation('mf-jobs');
  const useList = OWNER_LISTS[field];
  const { entries, error } = useList();
  const options = [{ value: '', label: t('change.nobody') }, ...asOptions(entries.map(({ name }) => name))];
  return <SelectField name="value" label={label} hint={error} options={options} />;
}
