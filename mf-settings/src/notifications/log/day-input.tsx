import { Box, color, InputBase } from '@kerbside/ui';
import { useState } from 'react';

interface DayInputProps {
  label: string;
  value: string | undefined;
  onChange(date: string): void;
}

/** Holds a half-typed date itself, which the address would not take. */
export function DayInput({ label, value = '', onChange }: DayInputProps) {
  const [typed, setTyped] = useState<string>();
  return (
    <Box
      component="label"
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: 0.75,
        typography: 'body2',
        color: color.textSecondary,
      }}
    >
      {label}
      <InputBase
        type="date"
        value={typed ?? value}
        inputProps={{ max: '9999-12-31' }}
        onBlur={() => setTyped(undefined)}
        onChange={({ target }) => {
          setTyped(target.value);
          onChange(target.value);
        }}
        sx={{ width: 136 }}
      />
    </Box>
  );
}
