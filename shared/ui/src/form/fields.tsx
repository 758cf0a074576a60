import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import InputBase, { type InputBaseProps } from '@mui/material/InputBase';
import { useField } from 'formik';
import { Eye, EyeOff } from 'lucide-react';
import { memo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Checkbox } from '../controls/checkbox';
import { Select, type SelectOption } from '../controls/select';
import { fontFamily } from '../theme/tokens';
import { FieldFrame, type FieldProps } from './field-frame';
import { type FieldBinding, useFieldBinding } from './use-field-binding';

type InputOptions = Pick<
  InputBaseProps,
  | 'type'
  | 'placeholder'
  | 'autoComplete'
  | 'autoFocus'
  | 'multiline'
  | 'minRows'
  | 'maxRows'
  | 'endAdornment'
  | 'inputProps'
>;

type TextFieldProps = FieldProps & InputOptions & { mono?: boolean };

// Formik renders every field on every keystroke; the costly part is drawn again only for the one that changed.
const TextControl = memo((props: TextFieldProps & FieldBinding) => {
  const { name, label, hideLabel, hint, required, disabled, sx, error, mono, ...input } = props;
  return (
    <FieldFrame {...props}>
      {(control) => (
        <InputBase {...control} {...input} sx={mono ? { fontFamily: fontFamily.mono } : undefined} />
      )}
    </FieldFrame>
  );
});

export function TextField(props: TextFieldProps) {
  return <TextControl {...props} {...useFieldBinding(props.name)} />;
}

const decimalKeypad = { inputMode: 'decimal' } as const;

/** Its value stays the text that was typed, so that decimals are exact and a typo can be pointed out. */
export function NumberField({ inputProps, ...props }: Omit<TextFieldProps, 'type'>) {
  return (
    <TextField
      autoComplete="off"
      {...props}
      inputProps={inputProps ? { ...decimalKeypad, ...inputProps } : decimalKeypad}
    />
  );
}

/** Its value is YYYY-MM-DD, or empty. */
export function DateField({ inputProps, ...props }: Omit<TextFieldProps, 'type'>) {
  return <TextField {...props} type="date" inputProps={{ max: '9999-12-31', ...inputProps }} />;
}

/** Its value is HH:MM on the 24-hour clock, or empty. */
export function TimeField(props: Omit<TextFieldProps, 'type'>) {
  return <TextField {...props} type="time" />;
}

export function PasswordField(props: Omit<TextFieldProps, 'type' | 'endAdornment'>) {
  const { t } = useTranslation('ui');
  const [shown, setShown] = useState(false);
  return (
    <TextField
      {...props}
      type={shown ? 'text' : 'password'}
      endAdornment={
        <IconButton
          size="small"
          aria-label={t(shown ? 'hideCharacters' : 'showCharacters')}
          onClick={() => setShown(!shown)}
          sx={{ mr: -0.75 }}
        >
          {shown ? <EyeOff /> : <Eye />}
        </IconButton>
      }
    />
  );
}

export function SelectField({ options, ...props }: FieldProps & { options: readonly SelectOption[] }) {
  const { error, ...binding } = useFieldBinding(props.name);
  return (
    <FieldFrame {...props} error={error}>
      {(control) => <Select {...control} {...binding} options={options} />}
    </FieldFrame>
  );
}

export function CheckboxField({ name, label, disabled }: Pick<FieldProps, 'name' | 'label' | 'disabled'>) {
  const [{ checked, onChange }] = useField({ name, type: 'checkbox' });
  return (
    <Box
      component="label"
      sx={{ display: 'flex', alignItems: 'center', gap: 1, py: 0.75, cursor: 'pointer' }}
    >
      <Checkbox name={name} checked={checked} onChange={onChange} disabled={disabled} />
      {label}
    </Box>
  );
}
