import Box, { type BoxProps } from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { type ReactNode, useId } from 'react';
import { color } from '../theme/tokens';
import { visuallyHidden } from '../theme/visually-hidden';

export interface FieldProps {
  /** The path in Formik's values, such as `items.0.sku`. */
  name: string;
  label: string;
  /** For a field that a heading nearby already names. */
  hideLabel?: boolean;
  hint?: ReactNode;
  required?: boolean;
  disabled?: boolean;
  sx?: BoxProps['sx'];
}

/** What a control takes from the frame round it. */
interface ControlProps {
  id: string;
  name: string;
  required: boolean | undefined;
  disabled: boolean | undefined;
  error: boolean;
  fullWidth: true;
  'aria-describedby': string | undefined;
}

type FieldFrameProps = FieldProps & { error: string | undefined; children(control: ControlProps): ReactNode };

// The mark is drawn by CSS, so that it stays out of the control's name; `required` says it to a screen reader.
const requiredMark = { '&::after': { content: '" *" / ""', color: color.status.failed.text } };

/** The label above a control, and its hint or error below. */
export function FieldFrame({
  name,
  label,
  hideLabel,
  hint,
  required,
  disabled,
  error,
  sx,
  children,
}: FieldFrameProps) {
  const id = useId();
  const messageId = error || hint ? `${id}-message` : undefined;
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
      {children({
        id,
        name,
        required,
        disabled,
        error: !!error,
        fullWidth: true,
        'aria-describedby': messageId,
      })}
      {messageId && (
        <Typography
          id={messageId}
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
