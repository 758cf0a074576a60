import Box, { type BoxProps } from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { useField } from 'formik';
import { type ReactNode, useId } from 'react';
import { color } from '../theme/tokens';
import { visuallyHidden } from '../theme/visually-hidden';

export interface FieldProps {
  /** The path in Formik's values, such as `items.0.sku`. */
  name: string;
  label: string;
  /** For a cell in a grid whose column heading already shows the label. */
  hideLabel?: boolean;
  hint?: ReactNode;
  required?: boolean;
  disabled?: boolean;
  sx?: BoxProps['sx'];
}

/** Binds a control to Formik, and to the label and message that `FieldFrame` draws round it. */
export function useFormField({ name, label, hideLabel, hint, required, disabled, sx }: FieldProps) {
  const id = useId();
  const [{ value, onChange, onBlur }, meta] = useField<string | number | null | undefined>(name);
  const error = meta.touched && typeof meta.error === 'string' ? meta.error : undefined;
  return {
    frame: { id, label, hideLabel, hint, required, error, sx },
    control: {
      id,
      name,
      value: value ?? '',
      onChange,
      onBlur,
      required,
      disabled,
      error: error !== undefined,
      fullWidth: true,
      'aria-describedby': error || hint ? `${id}-message` : undefined,
    },
  };
}

type FieldFrameProps = ReturnType<typeof useFormField>['frame'] & { children: ReactNode };

// The mark is drawn by CSS, so that it stays out of the control's name; `required` says it to a screen reader.
const requiredMark = { '&::after': { content: '" *" / ""', color: color.status.failed.text } };

export function FieldFrame({ id, label, hideLabel, hint, required, error, sx, children }: FieldFrameProps) {
  return (
    <Box sx={[{ minWidth: 0, position: 'relative' }, ...(Array.isArray(sx) ? sx : [sx])]}>
      <Typography
        component="label"
        htmlFor={id}
        variant="subtitle2"
        sx={hideLabel ? visuallyHidden : { display: 'block', mb: 0.5, ...(required && requiredMark) }}
      >
        {label}
      </Typography>
      {children}
      {(error || hint) && (
        <Typography
          id={`${id}-message`}
          variant="caption"
          component="p"
          sx={{ mt: 0.5, color: error ? color.status.failed.text : color.textSecondary }}
        >
          {error ?? hint}
        </Typography>
      )}
    </Box>
  );
}
