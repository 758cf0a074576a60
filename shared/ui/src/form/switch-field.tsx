import Box from '@mui/material/Box';
import { styled } from '@mui/material/styles';
import Typography from '@mui/material/Typography';
import { useField } from 'formik';
import { useId } from 'react';
import { color, motionMs } from '../theme/tokens';
import type { FieldProps } from './field-frame';

const Track = styled('input')({
  flexShrink: 0,
  margin: '1px 0',
  cursor: 'pointer',
  '&:disabled': { cursor: 'default', opacity: 0.5 },
  '@media (forced-colors: none)': {
    appearance: 'none',
    width: 32,
    height: 18,
    padding: 2,
    borderRadius: 9,
    backgroundColor: color.inputBorder,
    '&::before': {
      content: '""',
      display: 'block',
      width: 14,
      height: 14,
      borderRadius: '50%',
      backgroundColor: color.surface,
      transition: `transform ${motionMs.fast}ms`,
    },
    '&:checked': { backgroundColor: color.accent, '&::before': { transform: 'translateX(14px)' } },
  },
});

/** A setting that is on or off. Its value is a boolean. */
export function SwitchField({ name, label, hint, disabled, sx }: Omit<FieldProps, 'required' | 'hideLabel'>) {
  const id = useId();
  const [{ value }, , { setValue }] = useField<boolean | undefined>(name);
  return (
    <Box sx={[{ display: 'flex', gap: 1.5, py: 0.5 }, ...(Array.isArray(sx) ? sx : [sx])]}>
      <Track
        id={id}
        type="checkbox"
        role="switch"
        name={name}
        checked={Boolean(value)}
        disabled={disabled}
        aria-describedby={hint ? `${id}-hint` : undefined}
        onChange={({ target }) => void setValue(target.checked)}
      />
      <div>
        <label htmlFor={id} style={{ cursor: disabled ? undefined : 'pointer' }}>
          {label}
        </label>
        {hint && (
          <Typography id={`${id}-hint`} variant="caption" component="p" sx={{ color: color.textSecondary }}>
            {hint}
          </Typography>
        )}
      </div>
    </Box>
  );
}
