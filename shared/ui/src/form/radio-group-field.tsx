import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { useId } from 'react';
import type { SelectOption } from '../controls/select';
import { color } from '../theme/tokens';
import { visuallyHidden } from '../theme/visually-hidden';
import type { FieldProps } from './field-frame';
import { useFieldBinding } from './use-field-binding';

type RadioGroupFieldProps = FieldProps & {
  options: readonly (SelectOption & { description?: string })[];
  /** Side by side, for a few short options. */
  inline?: boolean;
};

/** One of a few choices that deserve to be seen together. Its value is text. */
export function RadioGroupField(props: RadioGroupFieldProps) {
  const { name, label, hideLabel, hint, disabled, options, inline, sx } = props;
  const id = useId();
  const { value, error, onChange } = useFieldBinding(name);
  const message = error ?? hint;
  return (
    <Box
      role="radiogroup"
      aria-labelledby={id}
      aria-describedby={message ? `${id}-message` : undefined}
      sx={sx}
    >
      <Typography id={id} variant="subtitle2" sx={hideLabel ? visuallyHidden : { mb: 0.5 }}>
        {label}
      </Typography>
      <Box sx={inline ? { display: 'flex', flexWrap: 'wrap', columnGap: 3 } : undefined}>
        {options.map((option, index) => (
          <Box key={option.value} sx={{ display: 'flex', gap: 1, py: 0.75 }}>
            <input
              id={`${id}-${index}`}
              type="radio"
              name={name}
              value={option.value}
              checked={option.value === String(value)}
              disabled={disabled}
              aria-describedby={option.description && `${id}-${index}-description`}
              onChange={onChange}
              style={{ flexShrink: 0, width: 16, height: 16, margin: '2px 0' }}
            />
            <div>
              <label htmlFor={`${id}-${index}`}>{option.label}</label>
              {option.description && (
                <Typography
                  id={`${id}-${index}-description`}
                  variant="caption"
                  component="p"
                  sx={{ color: color.textSecondary }}
                >
                  {option.description}
                </Typography>
              )}
            </div>
          </Box>
        ))}
      </Box>
      {message && (
        <Typography
          id={`${id}-message`}
          variant="caption"
          component="p"
          sx={{ color: error ? color.status.failed.text : color.textSecondary }}
        >
          {message}
        </Typography>
      )}
    </Box>
  );
}
