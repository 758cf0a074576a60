import { Box, Select, type SelectOption } from '@kerbside/ui';

interface LabelledSelectProps {
  label: string;
  value: string;
  options: readonly SelectOption[];
  onChange(value: string): void;
}

export function LabelledSelect({ label, value, options, onChange }: LabelledSelectProps) {
  return (
    <Box component="label" sx={{ display: 'grid', gap: 0.5, typography: 'subtitle2' }}>
      {label}
      <Select
        aria-label={label}
        value={value}
        options={options}
        onChange={({ target }) => onChange(target.value)}
      />
    </Box>
  );
}
