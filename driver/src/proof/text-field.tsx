import { Box, InputBase, Typography } from '@kerbside/ui';
import { type ComponentProps, type ReactNode, useId } from 'react';

interface TextFieldProps
  extends Pick<ComponentProps<typeof InputBase>, 'multiline' | 'inputProps' | 'error'> {
  label: string;
  value: string;
  /** Sits beside the input. */
  children?: ReactNode;
  onChange(value: string): void;
}

export function TextField({ label, onChange, children, ...input }: TextFieldProps) {
  const id = useId();
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1 }}>
      <Typography component="label" htmlFor={id} variant="h2">
        {label}
      </Typography>
      <Box sx={{ display: 'flex', gap: 1 }}>
        <InputBase
          {...input}
          id={id}
          autoComplete="off"
          onChange={({ target }) => onChange(target.value)}
          sx={{ flex: 1, minWidth: 0 }}
        />
        {children}
      </Box>
    </Box>
  );
}
