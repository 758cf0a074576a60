import { isNumeric } from '@kerbside/domain/fields/field';
import { type FieldPath, fieldAt, fieldSettings } from '@kerbside/domain/job-settings/field-settings';
import type { JobType } from '@kerbside/domain/jobs/job-status';
import { useJobFields, useJobSettings, useProfile } from '@kerbside/platform';
import { Box, CheckboxField, NumberField, TextField } from '@kerbside/ui';
import { MultiSelectField, TagsField } from '@kerbside/ui/list-fields';
import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { CalendarField } from './calendar-field';
import { ChoiceField, SuggestingField } from './preset-fields';

export type InputProps = Pick<
  ComponentProps<typeof TextField>,
  'name' | 'label' | 'hint' | 'required' | 'disabled' | 'sx'
>;

/** A field's label in the form, with the unit that its number is in. */
export function useInputLabel(): (path: FieldPath, type: JobType) => string {
  const { t } = useTranslation('mf-jobs');
  const { label } = useJobFields();
  const { weight_unit, currency } = useProfile().current_organization;
  return (path, type) => {
    const isWeight = path === 'weight' || path === 'items.weight';
    const unit = isWeight ? weight_unit : fieldAt(path).type === 'money' && currency;
    return unit ? t('form.withUnit', { label: label(path, type), unit }) : label(path, type);
  };
}

type TypedInputProps = InputProps & { path: FieldPath; type: JobType; autoFocus?: boolean };

/** The input that a field's type and its dropdown values call for. */
export function TypedInput({ path, type, autoFocus, ...props }: TypedInputProps) {
  const { t } = useTranslation('mf-jobs');
  const { values, restricted } = fieldSettings(useJobSettings(), type, path);
  const field = fieldAt(path);

  if (field.type === 'list') {
    return restricted ? (
      <MultiSelectField {...props} options={values.map((value) => ({ value, label: value }))} />
    ) : (
      <TagsField {...props} suggestions={values} />
    );
  }
  if (restricted) return <ChoiceField {...props} choices={values} />;
  if (values.length > 0) return <SuggestingField {...props} suggestions={values} autoFocus={autoFocus} />;
  if (field.type === 'date') return <CalendarField {...props} />;
  if (field.type === 'boolean') {
    return (
      <Box sx={{ alignSelf: 'end' }}>
        <CheckboxField {...props} />
      </Box>
    );
  }
  // A phone's decimal keypad has no minus sign, which half the world's coordinates need.
  if (isNumeric(field) && field.type !== 'latitude' && field.type !== 'longitude') {
    return <NumberField {...props} />;
  }
  return (
    <TextField
      {...props}
      autoComplete="off"
      autoFocus={autoFocus}
      multiline={field.type === 'long_text'}
      placeholder={field.type === 'time_window' && !props.disabled ? t('form.windowExample') : undefined}
    />
  );
}
