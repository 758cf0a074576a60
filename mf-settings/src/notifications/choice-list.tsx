import { Box, Checkbox, type SelectOption, Typography } from '@kerbside/ui';
import { useField } from 'formik';

interface ChoiceListProps {
  name: string;
  label: string;
  options: readonly SelectOption[];
}

/** Any number of a few choices, all in sight. Its value keeps their order. */
export function ChoiceList({ name, label, options }: ChoiceListProps) {
  const [{ value: chosen }, , { setValue }] = useField<string[]>(name);
  const toggle = (toggled: string) =>
    setValue(options.flatMap(({ value }) => (chosen.includes(value) === (value === toggled) ? [] : value)));
  return (
    <Box component="fieldset" sx={{ minWidth: 0, m: 0, p: 0, border: 0 }}>
      <Typography component="legend" variant="subtitle2" sx={{ mb: 0.5, p: 0 }}>
        {label}
      </Typography>
      <Box sx={{ columnWidth: 170 }}>
        {options.map((option) => (
          <Box
            key={option.value}
            component="label"
            sx={{
              display: 'flex',
              alignItems: 'center',
              gap: 1,
              py: 0.5,
              breakInside: 'avoid',
              cursor: 'pointer',
            }}
          >
            <Checkbox checked={chosen.includes(option.value)} onChange={() => toggle(option.value)} />
            {option.label}
          </Box>
        ))}
      </Box>
    </Box>
  );
}
